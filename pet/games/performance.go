package games

// Performance is how a run went, beside what the player had done before. 0 is a run without points.
type Performance int

// Showing is TEMP.
type Showing = Performance

// The performances, from the worst.
const (
	Poor Performance = iota + 1 // under half of the best
	Fair
	BestYet // in the game, or in one of its levels
)

// ComparedWith judges a run by the record from before it.
func (r Record) ComparedWith(before Record) Performance {
	best := judge(r.Best, before.Best)
	for name, level := range r.Levels {
		best = max(best, judge(level.Best, before.Levels[name].Best))
	}
	return best
}

func judge(points, best int) Performance {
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
