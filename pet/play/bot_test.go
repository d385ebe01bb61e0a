package play

import (
	"testing"

	"foxling/pet"
	"foxling/pet/games"
)

// A bot looks, and then presses, once in so many beats. It errs by chance.
type bot struct {
	name  string
	every int
	errs  float64
	most  float64 // seconds that it may need for anything, on average
}

var bots = []bot{{"quick", 3, 0, 40}, {"usual", 7, 0.08, 60}, {"slow", 24, 0.2, 240}}

// seconds plays until the clock is over.
func (b bot) seconds(t *testing.T, c *Clock, beat, press func()) float64 {
	t.Helper()
	for beats := 1; beats < 1200*BeatsPerSecond; beats++ {
		if beat(); c.Phase == Over {
			return float64(beats) / BeatsPerSecond
		}
		if beats%b.every == 0 && !c.Played() {
			press()
		}
	}
	t.Fatalf("the %s bot is stuck while %s", b.name, c.Phase)
	return 0
}

func (b bot) lesson(number int) func(*testing.T, games.Dice) float64 {
	return func(t *testing.T, dice games.Dice) float64 {
		l := NewLesson(pet.Dance, number)
		return b.seconds(t, &l.Clock, l.Beat, func() {
			if l.Phase != Calling || l.Listening() {
				return
			}
			note := l.Notes()[l.Answered]
			if dice.Chance(b.errs) {
				note = (note + 1) % 3
			}
			l.Press(note)
		})
	}
}

// hide sweeps the meadow, sees a tell only where it is looking, falls for every decoy, and follows a hint.
func (b bot) hide(t *testing.T, dice games.Dice) float64 {
	h, way := NewHide(dice.Uint64(), []string{"drum"}), 1
	return b.seconds(t, &h.Clock, h.Beat, func() {
		if h.Phase != Seeking {
			return
		}
		_, rustles := h.Rustle(h.Mark)
		if rustles || dice.Chance(b.errs) || h.Mark == h.Hideout && (h.Tell() > 0 || h.Hint() > NoHint) {
			h.Search()
			return
		}
		if next := h.Mark + way; next < 0 || next == len(h.Sites) || h.Hint() >= Direction && (h.Hideout-h.Mark)*way < 0 {
			way = -way
		}
		h.Look(h.Mark + way)
	})
}

func (b bot) bath(t *testing.T, dice games.Dice) float64 {
	bath := NewBath(dice.Uint64())
	return b.seconds(t, &bath.Clock, bath.Beat, bath.Press)
}

func TestEveryPlayerFinishesAndAUsualOneWithinAMinute(t *testing.T) {
	const seeds = 50
	for _, b := range bots {
		for _, game := range []struct {
			name string
			play func(*testing.T, games.Dice) float64
		}{{"lesson 1", b.lesson(1)}, {"lesson 2", b.lesson(2)}, {"lesson 3", b.lesson(3)}, {"hide and seek", b.hide}, {"bath", b.bath}} {
			mean := 0.0
			for seed := range uint64(seeds) {
				mean += game.play(t, games.NewDice(seed, 1)) / seeds
			}
			if t.Logf("%-5s %-13s %3.0f s", b.name, game.name, mean); mean > b.most {
				t.Errorf("%s takes the %s bot %.0f s, want at most %.0f", game.name, b.name, mean, b.most)
			}
		}
	}
}
