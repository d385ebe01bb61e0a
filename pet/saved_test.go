package pet

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
	"time"
)

const savedFox = `{"name":"Pip","nights":3,"pace":"classic","state":"hungry","weather":"rain","lit":"poop",` +
	`"paused":true,"digesting":false,"timer":{"length":"24s","left":"6s"},` +
	`"daylight":{"length":"3m0.000000001s","left":"1m2.5s"},"dice":"7063673affffffffffffffff0000000000000001"}`

func load(saved string) (*Fox, error) {
	var s Snapshot
	if err := json.Unmarshal([]byte(saved), &s); err != nil {
		return nil, err
	}
	return restore(s, DefaultTuning())
}

func TestTheSavedFormIsReadableAndExact(t *testing.T) {
	f, err := load(savedFox)
	check(t, err)
	want := View{
		Name: "Pip", Pace: Classic, State: Hungry, Weather: Rain, Stage: Grown,
		Nights: 3, Hour: Noon, Lit: PoopIcon, Paused: true, Place: Toy, Alive: true, Distress: 0.75, Guide: true,
	}
	if f.View() != want {
		t.Errorf("got %+v", f.View())
	}
	if again, err := json.Marshal(f.now); string(again) != savedFox {
		t.Errorf("saved as %s, %v", again, err)
	}
}

func TestADamagedFoxIsRefusedAndTheCauseNamed(t *testing.T) {
	for _, c := range []struct{ good, bad, cause string }{
		{savedFox, `{}`, "name"},
		{`"Pip"`, `"\u001b[2J"`, "name"},
		{`"classic"`, `"brisk"`, "pace"},
		{`"hungry"`, `"atEase"`, "state"},
		{`"hungry"`, `"` + strings.Repeat("x", 1000) + `"`, "state"},
		{`"hungry"`, `"dead"`, "timer"},
		{`"hungry"`, `"asleep"`, "daylight"},
		{`"hungry"`, `"eating"`, "digesting"},
		{`"hungry"`, `"travelling"`, "trip"},
		{`"paused"`, `"trip":{"to":"orchard"},"paused"`, "trip"},
		{`"paused"`, `"whim":"-1s","paused"`, "whim"},
		{`"rain"`, `"snow"`, "weather"},
		{`"poop"`, `"ball"`, "lit"},
		{`:3`, `:-1`, "nights"},
		{`false`, `true`, "digesting"},
		{`"6s"`, `"25s"`, "timer.left"},
		{`"6s"`, `"-1s"`, "timer.left"},
		{`"6s"`, `"0s"`, "timer"},
		{`"6s"`, `"soon"`, "duration"},
		{`"24s"`, `"9000h"`, "timer.length"},
		{`"1m2.5s"`, `"0s"`, "daylight"},
		{`"7063`, `"zz63`, "dice"},
		{`0001"}`, `"}`, "dice"},
	} {
		_, err := load(strings.Replace(savedFox, c.good, c.bad, 1))
		if err == nil || !strings.Contains(err.Error(), c.cause) || len(err.Error()) > 200 {
			t.Errorf("%.30s: got error %v, want a short one about %s", c.bad, err, c.cause)
		}
	}
}

func TestEverySnapshotThatPassesCanBePlayedUnderAnotherTuning(t *testing.T) {
	longest := duration(longestWait)
	timers := []timer{{}, {1, 0}, {1, 1}, {longest, 1}, {longest, longest}}
	tuning := clockwork(time.Minute)
	tuning.Night = longestWait
	passed := map[State]bool{}
	for _, state := range states {
		for i := range len(timers) * len(timers) * 4 {
			s := Snapshot{
				self: self{Name: "Pip", Nights: i / 2 % 2 * mostNights}, Pace: Classic, State: state, Weather: Day, Lit: FishIcon,
				Digesting: i%2 == 0,
				Timer:     timers[i/4%len(timers)], Daylight: timers[i/4/len(timers)],
			}
			if state == Travelling {
				s.Pace, s.Trip = Companion, trip{To: "atlantis", Need: timers[2]}
			}
			f, err := restore(s, tuning)
			if err != nil {
				continue
			}
			passed[state], f.player.strict = true, true
			for range 3 {
				f.advance(1)
				f.Press(Middle)
				if err := f.now.Validate(); err != nil {
					t.Fatalf("from %+v: %v", s, err)
				}
			}
			f.advance(math.MaxInt64)
			if err := f.now.Validate(); err != nil || f.View().State != Dead {
				t.Fatalf("left alone from %+v, it ends %s with error %v", s, f.View().State, err)
			}
		}
	}
	if len(passed) != len(states) {
		t.Errorf("only these were played: %v", passed)
	}
}

// app/save opens a real save of every format.

func TestAFoxFromBeforeCoatsGetsOneAndItsPage(t *testing.T) {
	old := Snapshot{self: self{Name: "Pip", Nights: 9}, Pace: Classic, State: Dead, Weather: Day, Lit: FishIcon}
	h, err := NewHousehold(Saved{Format: 2, Foxes: map[FoxID]Snapshot{ClassicID: old}}, DefaultTuning(), 1)
	check(t, err)
	p := &player{Household: reopen(t, h), t: t}
	p.must(len(p.Album()) == 1 && p.Album()[0].Coat == red && slices.Equal(p.Found(), []Coat{red}), "it has one page")
	p.must(!p.shown.View().CanRetire && p.shown.Retire() == nil, "a dead elder cannot retire")
}

func TestAMeadowFromBeforeTheGuessWasKeptStaysInItsHemisphere(t *testing.T) {
	for south, want := range map[bool]string{false: "north", true: "south"} {
		s := companionIn(t, Idle).Saved()
		s.Format, s.Meadow.South = 4, south
		if h, err := NewHousehold(s, DefaultTuning(), 1); err != nil || h.Hemisphere(func() bool { return !south }) != want {
			t.Errorf("the %s was not kept: %v", want, err)
		}
	}
}
