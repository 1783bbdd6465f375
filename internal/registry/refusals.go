package registry

import "github.com/sandtable-games/sandtable/internal/refusal"

var (
	noGame       = refusal.Declare(refusal.Invalid, "no_game", "there is no such game; the games are {{games}}")
	badSeatCount = refusal.Declare(refusal.Invalid, "bad_seat_count", "this game needs from {{fewest}} to {{most}} seats")
)
