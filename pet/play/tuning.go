package play

import (
	_ "embed" // for the tuning
	"sync"

	"github.com/BurntSushi/toml"

	"foxling/pet"
)

//go:embed tuning.toml
var tuningText string

type numbers struct {
	LeastClosing int `toml:"least_closing"`
	Lengths      map[Phase]int
	Catch        catchRules
	Lesson       struct {
		Lead, Note, Prompt int
		Phrases            [pet.LessonsForATrick][]struct {
			From, To int
			ByHeart  bool `toml:"by_heart"`
		}
		Tunes map[pet.Trick]string
	}
	Patience struct{ Idle, Again, Limit, Turn int }
	Hide     struct {
		Sites        []Cover
		Props        []Cover
		Hint         int
		Tell, Rustle int
		Rounds       [Rounds]struct {
			Covers        []Cover
			Decoys, Pause int
		}
	}
	Bath struct {
		Excuses, Foams []string
		Lodgers        []string
		Coaxes, Muddy  int
		Rubs           int
		PatchesToAFoam int `toml:"patches_to_a_foam"`
		Stroke         float64
	}
}

var tuning = sync.OnceValue(func() (n numbers) {
	if _, err := toml.Decode(tuningText, &n); err != nil {
		panic("play: " + err.Error())
	}
	return n
})
