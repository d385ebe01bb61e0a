package games

// Run is an unfinished run of a game that waits for each move. The game plays the moves again to go on
// from there. It is never changed in place, so copies may be shared. The zero Run is none.
type Run struct {
	Level string   `json:"level"` // as in a Record
	Seed  uint64   `json:"seed,string"`
	Moves []string `json:"moves"` // in the game's own notation
	// Outcome is a digest of how the game stood after the moves. Under other rules they lead to another.
	Outcome string `json:"outcome,omitempty"`
	// Tuning is a digest of the tuning file that it was played under, if any. The moves fit no other.
	Tuning string `json:"tuning,omitempty"`
}
