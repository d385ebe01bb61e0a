package pet

import (
	"cmp"
	"fmt"

	"foxling/pet/meadow"
	"foxling/pet/tune"
)

// Saved is the whole of a Household but its tuning, to be kept as JSON. The zero
// Saved is a first run. Its lists are never changed in place, so copies may share them.
type Saved struct {
	Format int                `json:"version"`        // that it was written in
	Shown  FoxID              `json:"shown,omitzero"` // "" is the classic fox
	Foxes  map[FoxID]Snapshot `json:"foxes"`          // one that was never asked for is missing
	Left   []Snapshot         `json:"left,omitempty"` // the foxes that can be brought back
	Found  []Coat             `json:"coats,omitempty"`
	Album  []AlbumPage        `json:"album,omitempty"`
	Firsts firsts             `json:"firsts,omitzero"`
	Meadow meadow.Saved       `json:"year,omitzero"`
	Family family             `json:"family,omitzero"`

	// What the player is yet to be told of absences.
	News News           `json:"news,omitzero"`
	Best []meadow.Entry `json:"best,omitempty"`

	Timeline    timeline     `json:"timeline,omitzero"`
	Checkpoints []checkpoint `json:"checkpoints,omitempty"`

	Hemisphere string `json:"hemisphere,omitempty"` // as guessed
}

// Validate names the first value that no fox could have. A coat or an album page
// that this build does not know is no fault, and is kept.
func (s Saved) Validate() error {
	for id, fox := range s.Foxes {
		if fox.Pace.FoxID() != id {
			return fmt.Errorf("the %.24q fox has the pace %.24q", id, fox.Pace)
		}
		if err := fox.Validate(); err != nil {
			return fmt.Errorf("the %.24q fox: %w", id, err)
		}
	}
	if err := s.Meadow.Validate(); err != nil {
		return fmt.Errorf("the year: %w", err)
	}
	if err := s.Family.validate(); err != nil {
		return fmt.Errorf("the family: %w", err)
	}
	if err := tune.Within("the number of checkpoints", len(s.Checkpoints), 0, mostCheckpoints); err != nil {
		return err
	}
	for _, c := range s.Checkpoints {
		if err := c.validate(); err != nil {
			return fmt.Errorf("a checkpoint: %w", err)
		}
	}
	return cmp.Or(oneOf("shown", cmp.Or(s.Shown, ClassicID), ClassicID, CompanionID), validateLeft(s.Left, paces...), s.News.validate(), s.Timeline.validate())
}

func validateLeft(left []Snapshot, of ...Pace) error {
	for _, fox := range left {
		if err := cmp.Or(fox.Validate(), oneOf("pace", fox.Pace, of...)); err != nil {
			return fmt.Errorf("a fox that left: %w", err)
		}
	}
	return tune.Within("the number of foxes that left", len(left), 0, mostLeft*len(of))
}
