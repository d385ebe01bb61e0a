package games

// Showing is how a run went, beside what the player had done before. 0 is a run without points.
type Showing int

// The showings, from the worst.
const (
	Poor Showing = iota + 1 // under half of the best
	Fair
	BestYet // in the game, or in one of its levels
)

// ComparedWith judges a run by the record from before it.
func (r Record) ComparedWith(before Record) Showing {
	showing := judge(r.Best, before.Best)
	for name, level := range r.Levels {
		showing = max(showing, judge(level.Best, before.Levels[name].Best))
	}
	return showing
}

func judge(points, best int) Showing {
	switch {
	case points <= 0:
		return 0
	case points > best:
		return BestYet
	case points*2 >= best:
		return Fair
	}
	return Poor
}
