package games

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// MostStars is what a game, or one of its levels, can give.
const MostStars = 3

// Reached counts the marks that a value has come to, as for stars.
func Reached[T int | float64](marks []T, value T) (count int) {
	for _, mark := range marks {
		if value >= mark {
			count++
		}
	}
	return count
}

// Record is what was achieved in a game: in one run, or at best in all of them.
// It is never changed in place, so copies may be shared.
type Record struct {
	Best   int              `json:"best"`
	Stars  int              `json:"stars"`
	Levels map[string]Level `json:"levels,omitempty"` // by the game's own name for a dream or stage
	Outfit string           `json:"outfit,omitempty"` // the last one chosen, in a game that has them
}

// Level is what was achieved in one dream or stage.
type Level struct {
	Best   int      `json:"best,omitempty"`
	Stars  int      `json:"stars,omitempty"`
	Medals []string `json:"medals,omitempty"`
}

// With returns the best of both records. Taking in the same run again changes
// nothing, so a result counts once however often it is told.
func (r Record) With(run Record) Record {
	merged := Record{max(r.Best, run.Best), max(r.Stars, run.Stars), maps.Clone(r.Levels), cmp.Or(run.Outfit, r.Outfit)}
	for name, level := range run.Levels {
		if merged.Levels == nil {
			merged.Levels = map[string]Level{}
		}
		old := merged.Levels[name]
		medals := slices.Compact(slices.Sorted(slices.Values(slices.Concat(old.Medals, level.Medals))))
		merged.Levels[name] = Level{max(old.Best, level.Best), max(old.Stars, level.Stars), medals}
	}
	return merged
}

// Validate refuses a score or stars that no game gives.
func (r Record) Validate() error {
	for _, l := range append(slices.Collect(maps.Values(r.Levels)), Level{Best: r.Best, Stars: r.Stars}) {
		if l.Best < 0 || l.Stars < 0 || l.Stars > MostStars {
			return fmt.Errorf("a score of %d with %d stars is out of range", l.Best, l.Stars)
		}
	}
	return nil
}

// Performance is how a run went, beside what the player had done before. 0 is a run without points.
type Performance int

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
