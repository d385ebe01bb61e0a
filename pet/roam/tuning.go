package roam

import (
	_ "embed" // for the tuning
	"sync"

	"github.com/BurntSushi/toml"

	"foxling/pet"
)

//go:embed tuning.toml
var tuningText string

type numbers struct {
	Gravity, Bounce, Walking float64
	TumbleSpeed              float64 `toml:"tumble_speed"`
	MostSpeed                float64 `toml:"most_speed"`
	LongestErrand            float64 `toml:"longest_errand"`
	WalkSpeed                float64 `toml:"walk_speed"`
	TrotSpeed                float64 `toml:"trot_speed"`
	FirstRest                float64 `toml:"first_rest"`
	PointerRest              float64 `toml:"pointer_rest"`
	Throw, Thought           float64
	ThoughtEvery             float64 `toml:"thought_every"`
	WishEvery                float64 `toml:"wish_every"`
	Rest                     [2]float64
	Odds                     map[Kind]float64
	Meadow                   struct {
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

var tuning = sync.OnceValue(func() (n numbers) {
	if _, err := toml.Decode(tuningText, &n); err != nil {
		panic("roam: " + err.Error())
	}
	return n
})
