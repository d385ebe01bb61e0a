package garbage

import (
	"cmp"
	_ "embed" // for the default tuning

	"foxling/pet/games"
	"foxling/pet/tune"
)

//go:embed tuning.toml
var defaultTuning string

// Tuning is the [garbage] table of a tuning file; tuning.toml explains each key.
// Lengths are in field units and times in seconds.
type Tuning struct {
	Preview      float64 `toml:"preview" range:"0,10"`
	RetryPreview float64 `toml:"retry_preview" range:"0,10"`

	Hero  heroTuning  `toml:"hero"`
	Rats  ratTuning   `toml:"rats"`
	Ben   benTuning   `toml:"ben"`
	Items itemTuning  `toml:"items"`
	Score scoreTuning `toml:"score"`
	Daily dailyTuning `toml:"daily"`
}

type dailyTuning struct {
	From   int     `toml:"from" range:"1,100"`
	Stages int     `toml:"stages" range:"1,100"`
	Lives  int     `toml:"lives" range:"1,5"`
	Slide  float64 `toml:"slide" range:"0.05,2"`
	Sight  float64 `toml:"sight" range:"60,400"`
	Crowd  int     `toml:"crowd" range:"0,30"`
	Pieces int     `toml:"pieces" range:"1,4"`
	Load   float64 `toml:"load" range:"0.5,1"`
	Lap    float64 `toml:"lap" range:"5,120"`
	Scent  float64 `toml:"scent" range:"1,3"`
}

type heroTuning struct {
	Speed    float64 `toml:"speed" range:"20,600"`
	SafeTime float64 `toml:"safe_time" range:"0.5,1"`
	Clearing float64 `toml:"clearing" range:"80,400"`
}

type ratTuning struct {
	Unit     float64    `toml:"unit" range:"1,30"`
	Speeds   [3]float64 `toml:"speeds" range:"1,100"`
	Gain     float64    `toml:"gain" range:"0,10"`
	First    int        `toml:"first" range:"0,30"`
	Most     int        `toml:"most" range:"0,30"`
	Every    int        `toml:"every" range:"1,100"`
	RoamFrom int        `toml:"roam_from" range:"1,100"`
	Headings [2]float64 `toml:"headings" range:"5,85"`
}

type benTuning struct {
	Every int     `toml:"every" range:"1,100"`
	Speed float64 `toml:"speed" range:"10,600"`
	Gain  float64 `toml:"gain" range:"0,200"`
	Most  float64 `toml:"most" range:"10,600"`
}

type itemTuning struct {
	TwoFrom   int     `toml:"two_from" range:"1,100"`
	Bottle    float64 `toml:"bottle" range:"0.1,1"`
	Stun      float64 `toml:"stun" range:"0,60"`
	Chocolate float64 `toml:"chocolate" range:"1,3"`
}

type scoreTuning struct {
	Clear    int                  `toml:"clear" range:"1,10000"`
	PerStage int                  `toml:"per_stage" range:"0,1000"`
	Litter   int                  `toml:"litter" range:"0,10000"`
	Medal    int                  `toml:"medal" range:"0,10000"`
	Par      float64              `toml:"par" range:"0.5,10"`
	Stars    [games.MostStars]int `toml:"stars" range:"1,100"`
}

// DefaultTuning returns the tuning that the game ships with.
func DefaultTuning() Tuning { return tune.Load[Tuning](defaultTuning, "garbage") }

// Validate names the first key that is out of range, and what it may be.
func (t Tuning) Validate() error {
	stars := t.Score.Stars
	return cmp.Or(
		tune.Check("garbage", t),
		tune.Within("garbage.retry_preview", t.RetryPreview, 0, t.Preview),
		tune.Within("garbage.rats.first", t.Rats.First, 0, t.Rats.Most),
		tune.Within("the first of garbage.rats.headings", t.Rats.Headings[0], 5, t.Rats.Headings[1]),
		tune.Within("garbage.ben.speed", t.Ben.Speed, 10, t.Ben.Most),
		tune.Within("the second of garbage.score.stars", stars[1], stars[0], stars[2]),
	)
}
