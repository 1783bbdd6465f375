package bot

// Scenario is one short game of a ladder, which leads a newcomer from the lessons to the full game.
type Scenario struct {
	// ID names it in addresses, and in the client's messages.
	ID string
	// Seat is the player's, and Opponent the level of the bot in every other.
	Seat, Opponent string
	// Record is a record's file, with an edition and a position.
	Record []byte
}
