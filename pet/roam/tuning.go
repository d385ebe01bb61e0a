package roam

import (
	"cmp"
	_ "embed" // for the tuning and the repertoire
	"fmt"
	"sync"
	"time"

	"github.com/BurntSushi/toml"

	"foxling/pet"
)

//go:embed tuning.toml
var tuningText string

//go:embed repertoire.toml
var repertoireText string

// numbers is tuning.toml, which explains each key.
type numbers struct {
	Gravity, Bounce, Roll, Near, Crowding, Again, Restless float64
	Leaving                                                []string
	Jump, Throw, Nap                                       [2]float64

	TumbleSpeed    float64    `toml:"tumble_speed"`
	MostSpeed      float64    `toml:"most_speed"`
	LeastBounce    float64    `toml:"least_bounce"`
	LongestErrand  float64    `toml:"longest_errand"`
	WalkSpeed      float64    `toml:"walk_speed"`
	TrotSpeed      float64    `toml:"trot_speed"`
	RunSpeed       float64    `toml:"run_speed"`
	ClimbSpeed     float64    `toml:"climb_speed"`
	CeilingSpeed   float64    `toml:"ceiling_speed"`
	SlideSpeed     float64    `toml:"slide_speed"`
	FloatSpeed     float64    `toml:"float_speed"`
	LongestJump    float64    `toml:"longest_jump"`
	MostRest       float64    `toml:"most_rest"`
	SettleAfter    float64    `toml:"settle_after"`
	GoneAfter      float64    `toml:"gone_after"`
	WatchedPastime [2]float64 `toml:"watched_pastime"`
	PointerRest    float64    `toml:"pointer_rest"`

	Calm, Lively manner
	Odds         map[string]float64
	Cost         struct {
		Middle, Pointer, Taken, Item, Active, Moving, Distance float64
		FromPlayer                                             float64 `toml:"from_player"`
		FromCrowd                                              float64 `toml:"from_crowd"`
	}
	Company struct {
		Apart, Meet, Heap, Rest float64
		Settled                 [2]float64
		Legs                    int
		LongestMeeting          float64 `toml:"longest_meeting"`
	}
	Temperament map[pet.Temperament]map[string]float64
	Break       struct {
		Length, Invite time.Duration
		OfferedFor     time.Duration `toml:"offered_for"`
		AwayAfter      time.Duration `toml:"away_after"`
	}
	Guests   struct{ Stay, Apart time.Duration }
	Thoughts struct {
		First, Apart, Length time.Duration
		AskedApart           time.Duration `toml:"asked_apart"`
	}
	Meadow struct {
		Clearing               map[pet.Stage][2]float64
		Drift                  int
		Stretch, Margin, Fetch float64
		VisitOneIn             int                 `toml:"visit_one_in"`
		ShelterOneIn           map[pet.Weather]int `toml:"shelter_one_in"`
		Shelter, Door          float64
		WalkBeyond             float64 `toml:"walk_beyond"`
		TrotBeyond             float64 `toml:"trot_beyond"`
	}
}

// manner is how much the fox moves under one setting.
type manner struct {
	PauseAfter            float64 `toml:"pause_after"`
	MostBudget            float64 `toml:"most_budget"`
	Moving                float64
	Rest, Lounge, Pastime [2]float64
	Favours               map[string]float64
}

func (m manner) odds(choice string) float64 {
	return tuning().Odds[choice] * cmp.Or(m.Favours[choice], 1)
}

// lists is repertoire.toml, which explains each key.
type lists struct {
	Pastimes []string
	ForJobs  string `toml:"for_jobs"`
	Waves    []struct {
		Pose    string
		Seconds float64
	}
	Scenes   map[string][]string
	Meetings map[string][]round
	Musings  []Musing
}

var (
	tuning     = decoded[numbers](tuningText)
	repertoire = decoded[lists](repertoireText)
)

// decoded reads a file on first use. It is embedded and tested, so a bad one panics.
func decoded[T numbers | lists](text string) func() *T {
	return sync.OnceValue(func() *T {
		contents := new(T)
		if meta, err := toml.Decode(text, contents); err != nil || len(meta.Undecoded()) > 0 {
			panic(fmt.Sprintf("roam: unknown keys %v, error %v", meta.Undecoded(), err))
		}
		return contents
	})
}
