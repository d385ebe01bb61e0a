package core

import (
	"maps"
	"slices"
	"time"

	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/meadow"
)

// SetGame says which minigame is open, by its id; "" is none. Meanwhile the fox waits.
type SetGame string

func (p SetGame) run(c *Core) {
	if c.playing != string(p) {
		c.playing = string(p)
		c.household.SetGame(c.playing)
		c.tell(GameChanged)
		if c.session.Went != 0 && p == "" {
			c.events = append(c.events, Event{Kind: Played, GameSession: c.session})
		}
		c.session = GameSession{}
	}
}

// GameSession is how things went from the opening of a minigame to its closing.
type GameSession struct {
	Went   games.Performance // of the best run
	Acorns int
}

// Today is the date by the player's clock.
func (c *Core) Today() games.Day { return c.today }

func (c *Core) followDate(now time.Time) {
	year, month, day := now.Date()
	if midnight := time.Date(year, month, day, 0, 0, 0, 0, time.UTC); !midnight.Equal(c.midnight) {
		c.midnight, c.today = midnight, games.DayOf(now)
		c.tell(DateChanged)
	}
}

func (c *Core) acorns() (n int) {
	c.inMeadow(func(m *meadow.Meadow) { n = m.View().Acorns })
	return n
}

// Score takes in the result of a run. Telling it twice does no harm.
type Score struct {
	Game string
	Run  games.Record
}

func (s Score) run(c *Core) {
	if c.options.Tuned {
		return
	}
	went, purse := s.Run.ComparedWith(c.records[s.Game]), c.acorns()
	c.records[s.Game] = c.records[s.Game].With(s.Run)
	if c.shown().Scored(s.Game, s.Run.Best); s.Run.Best > 0 || went != 0 {
		c.tellOfFox(c.household.Played(s.Game)) // a daily challenge has no Best
	}
	c.session = GameSession{max(c.session.Went, went), c.session.Acorns + c.acorns() - purse}
	c.tell(RecordSet)
	had := c.keepsakes
	c.keepsakes = earnedBy(c.records)
	c.household.Earned(c.keepsakes)
	if won := slices.DeleteFunc(slices.Clone(c.keepsakes), func(k pet.Keepsake) bool { return slices.Contains(had, k) }); len(won) > 0 {
		c.queueNotice(Notice{Kind: Won, Keepsakes: slices.Concat(c.withdraw(Won).Keepsakes, won)})
	}
}

// RunEnded says that a run of that game was won or lost, which grants a wish for it whatever the score.
type RunEnded string

func (game RunEnded) run(c *Core) { c.tellOfFox(c.shown().Played(string(game))) }

// KeepRun saves an unfinished run under a name, in place of any other. The zero Run ends it.
type KeepRun struct {
	Name string
	Run  games.Run
}

func (k KeepRun) run(c *Core) {
	runs := map[string]games.Run{}
	maps.Copy(runs, c.runs)
	if runs[k.Name] = k.Run; k.Run.Level == "" {
		delete(runs, k.Name)
	}
	c.runs = runs
	c.save()
}

// KeptRun is the run that was kept under a name, or the zero Run.
func (c *Core) KeptRun(name string) games.Run { return c.runs[name] }

// earnedBy lists the keepsakes that records, by game id, have won.
func earnedBy(records map[string]games.Record) []pet.Keepsake {
	stars := map[string]int{}
	for game, record := range records {
		stars[game] = record.Stars
	}
	return pet.Keepsakes(stars)
}
