package core

import (
	"maps"
	"slices"
	"time"

	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/meadow"
)

// Play says which minigame is open, by its id; "" is none. Meanwhile the fox waits.
type Play string

func (p Play) run(h *Home) {
	if h.playing != string(p) {
		h.playing = string(p)
		h.household.SetGame(h.playing)
		h.tell(GameChanged)
		if h.session.Went != 0 && p == "" {
			h.events = append(h.events, Event{Kind: Played, GameSession: h.session})
		}
		h.session = GameSession{}
	}
}

// GameSession is how things went from the opening of a minigame to its closing.
type GameSession struct {
	Went   games.Performance // of the best run
	Acorns int
}

// Today is the date by the player's clock.
func (h *Home) Today() games.Day { return h.today }

func (h *Home) followDate(now time.Time) {
	year, month, day := now.Date()
	if midnight := time.Date(year, month, day, 0, 0, 0, 0, time.UTC); !midnight.Equal(h.midnight) {
		h.midnight, h.today = midnight, games.DayOf(now)
		h.tell(DateChanged)
	}
}

func (h *Home) acorns() (n int) {
	h.inMeadow(func(m *meadow.Meadow) { n = m.View().Acorns })
	return n
}

// Score takes in the result of a run. Telling it twice does no harm.
type Score struct {
	Game string
	Run  games.Record
}

func (s Score) run(h *Home) {
	if h.options.Tuned {
		return
	}
	went, purse := s.Run.ComparedWith(h.records[s.Game]), h.acorns()
	h.records[s.Game] = h.records[s.Game].With(s.Run)
	if h.shown().Scored(s.Game, s.Run.Best); s.Run.Best > 0 || went != 0 {
		h.household.Played(s.Game) // a daily challenge has no Best
	}
	h.session = GameSession{max(h.session.Went, went), h.session.Acorns + h.acorns() - purse}
	h.tell(RecordSet)
	had := h.keepsakes
	h.keepsakes = earnedBy(h.records)
	h.household.Earned(h.keepsakes)
	if won := slices.DeleteFunc(slices.Clone(h.keepsakes), func(k pet.Keepsake) bool { return slices.Contains(had, k) }); len(won) > 0 {
		h.queueNotice(Notice{Kind: Won, Keepsakes: slices.Concat(h.withdraw(Won).Keepsakes, won)})
	}
}

// KeepRun saves an unfinished run under a name, in place of any other. The zero Run ends it.
type KeepRun struct {
	Name string
	Run  games.Run
}

func (k KeepRun) run(h *Home) {
	runs := map[string]games.Run{}
	maps.Copy(runs, h.runs)
	if runs[k.Name] = k.Run; k.Run.Level == "" {
		delete(runs, k.Name)
	}
	h.runs = runs
	h.save()
}

// KeptRun is the run that was kept under a name, or the zero Run.
func (h *Home) KeptRun(name string) games.Run { return h.runs[name] }

// earnedBy lists the keepsakes that records, by game id, have won.
func earnedBy(records map[string]games.Record) []pet.Keepsake {
	stars := map[string]int{}
	for game, record := range records {
		stars[game] = record.Stars
	}
	return pet.Keepsakes(stars)
}
