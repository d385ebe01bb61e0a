package meadow

import "slices"

// Feature is a part of the game that a player meets by itself. Until then no screen offers it.
type Feature string

// The features.
const (
	Wishes  Feature = "wishes"
	Garden  Feature = "garden"
	Treats  Feature = "treats"
	Lessons Feature = "lessons"
	Trips   Feature = "trips"
	Den     Feature = "den"
	Kitchen Feature = "kitchen"
	Bath    Feature = "bath"
	Hiding  Feature = "hiding" // hide and seek
)

// Features lists them in order: the first can be met on the meadow's first day, and one more on each day after. It must not be changed.
var Features = []Feature{Wishes, Garden, Treats, Lessons, Trips, Den, Kitchen, Bath, Hiding}

// Knows reports whether the player has met a feature.
func (v *View) Knows(f Feature) bool { return slices.Contains(v.Features, f) }

// Knows reports whether the player has met a feature.
func (m *Meadow) Knows(f Feature) bool { return slices.Contains(m.now.Features, f) }

// Meet tells that the player has found a feature without being shown it.
func (m *Meadow) Meet(f Feature) {
	if m.Knows(f) {
		return
	}
	m.now.Features = append(slices.Clip(m.now.Features), f)
	m.revision++
	if f == Den {
		m.openDen()
	}
}

// FeatureDue reports whether the time has come for one that the player has not met.
func (m *Meadow) FeatureDue() bool {
	return m.now.ToFeature == 0 && slices.ContainsFunc(Features, func(f Feature) bool { return !m.Knows(f) })
}

// NextFeature is the first one whose day has come and that is of use to a fox, or "". It allocates nothing.
func (m *Meadow) NextFeature(fox Wisher) Feature {
	for _, f := range Features[:min(m.now.Days, len(Features))] {
		if !m.Knows(f) && m.ofUse(f, fox) {
			return f
		}
	}
	return ""
}

func (m *Meadow) ofUse(f Feature, fox Wisher) bool {
	switch f {
	case Wishes:
		return slices.ContainsFunc(m.now.Wishes, func(w wanted) bool { return !w.Granted })
	case Treats:
		return len(m.now.Pantry) > 0
	case Lessons:
		return fox.Pupil
	case Trips:
		return fox.Travels
	case Kitchen:
		return m.now.Pantry.crops() >= 2
	}
	return true
}

// Introduce shows the player a feature. The next one waits for a while.
func (m *Meadow) Introduce(f Feature) {
	m.Meet(f)
	m.now.ToFeature, m.now.Today.Feature = m.tuning.FeatureGap, f
}
