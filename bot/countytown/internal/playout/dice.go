package playout

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// Dice is one sample of the rolls to come. In the same sample, a fight for the same space gets
// the same die whatever was planned, and six samples in a row give it each face once. So few
// playouts are enough to tell two plans apart.
type Dice struct {
	Seed   splitmix.Stream
	Sample int
}

// Faces is the number of a die's faces.
const Faces = 6

// Roll returns the roll for the fight that is declared.
func (dice Dice) Roll(s *ct.State) game.Move {
	target, _, _ := s.Fight()
	rng := dice.Seed.Branch(dice.Sample/Faces<<24 | s.Turn()<<16 | int(s.Phase())<<8 | int(target))
	faces := [Faces]ct.Unit{1, 2, 3, 4, 5, 6}
	for i := 0; ; i++ {
		j := i + rng.IntN(Faces-i)
		if i == dice.Sample%Faces {
			return ct.NewMove(ct.Roll, faces[j], 0)
		}
		faces[j] = faces[i]
	}
}
