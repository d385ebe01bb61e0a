package tune

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/BurntSushi/toml"
)

type Drift struct {
	Pull float64 `toml:"pull" range:"0.1,0.7"`
}

type wave struct {
	Name string `toml:"name"`
	Fish int16  `toml:"fish" range:"1,200"`
}

type sea struct {
	Drift
	Calm  bool          `toml:"calm"`
	Speed float64       `toml:"speed" range:"0.5,20"`
	Rest  time.Duration `toml:"rest" range:"10ms,1h"`
	Stars [3]int        `toml:"stars" range:"0,99"`
	Waves []wave        `toml:"waves"`
	Size  struct {
		Wide int `toml:"wide"`
	} `toml:"size" range:"1,9"`
}

const seaText = `[sea]
pull = 0.7
speed = 2
rest = "1.5s"
stars = [0, 2, 99]
waves = [{ name = "reef", fish = 3 }, { name = "deep", fish = 4 }]
size.wide = 1
`

func tuned(t *testing.T, defaults sea, line string) (sea, error) {
	t.Helper()
	var given map[string]any
	if _, err := toml.Decode(line, &given); err != nil {
		t.Fatal(err)
	}
	s, err := Merge("sea", given, defaults)
	if err == nil {
		err = Check("sea", s)
	}
	return s, err
}

func TestLoadFillsEveryKindOfKeyAndBothEndsOfARangePass(t *testing.T) {
	s := Load[sea](seaText, "sea")
	if got := fmt.Sprint(s); got != "{{0.7} false 2 1.5s [0 2 99] [{reef 3} {deep 4}] {1}}" {
		t.Error(got)
	}
	if err := Check("sea", s); err != nil {
		t.Error(err)
	}
}

func TestMergingKeepsWhatIsNotGivenAndLeavesTheDefaultsAlone(t *testing.T) {
	defaults := Load[sea](seaText, "sea")
	s, err := tuned(t, defaults, "calm = true\n[[waves]]\nfish = 9")
	if got := fmt.Sprint(s); err != nil || got != "{{0.7} true 2 1.5s [0 2 99] [{reef 9}] {1}}" {
		t.Error(got, err)
	}
	if !reflect.DeepEqual(defaults, Load[sea](seaText, "sea")) {
		t.Errorf("the defaults became %v", defaults)
	}
}

func TestAFaultNamesTheKeyTheValueAndWhatIsAllowed(t *testing.T) {
	for line, want := range map[string]string{
		`speed = 21`:               "sea.speed is 21, but must be from 0.5 to 20",
		`speed = nan`:              "sea.speed is NaN, but must be from 0.5 to 20",
		`speed = -inf`:             "sea.speed is -Inf, but must be from 0.5 to 20",
		`speed = "2"`:              `sea.speed is the text "2", but must be a number from 0.5 to 20`,
		`pull = 0.8`:               "sea.pull is 0.8, but must be from 0.1 to 0.7",
		`rest = "2h"`:              "sea.rest is 2h0m0s, but must be from 10ms to 1h0m0s",
		`rest = 30000000`:          `sea.rest is 30000000, but must be a duration in quotes such as "1.5s" or "2m30s", from 10ms to 1h`,
		`rest = "3"`:               `sea.rest is the text "3", but must be a duration`,
		`rest = 00:00:03`:          "sea.rest is a date or time of day, but must be a duration",
		`calm = 1`:                 "sea.calm is 1, but must be true or false",
		`stars = [1, 2]`:           "sea.stars is a list of 2, but must be a list of 3, each a whole number from 0 to 99",
		`stars = [1, 2.0, 3]`:      "sea.stars[1] is 2.0, but must be a whole number from 0 to 99",
		`stars = [1, 2, 100]`:      "sea.stars[2] is 100, but must be from 0 to 99",
		`waves = [{fish = 65537}]`: "sea.waves[0].fish is 65537, but must be a whole number from 1 to 200",
		`waves = [{name = 65}]`:    "sea.waves[0].name is 65, but must be text in quotes",
		`waves = [{}, {}, {}]`:     "sea.waves[2].fish is 0, but must be from 1 to 200",
		`waves.fish = 1`:           "sea.waves is a table, but must be a list, each item a table with the keys name, fish",
		`size.wide = 10`:           "sea.size.wide is 10, but must be from 1 to 9",
		`size = 1`:                 "sea.size is 1, but must be a table with the keys wide",
		`Speed = 2`:                "unknown key sea.Speed; the keys of sea are pull, calm, speed, rest, stars, waves, size",
	} {
		if _, err := tuned(t, Load[sea](seaText, "sea"), line); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s:\ngot  %v\nwant %s", line, err, want)
		}
	}
}

func TestAProgrammersSlipPanics(t *testing.T) {
	type backwards struct {
		N int `range:"2,1"`
	}
	type endless struct {
		N float64 `range:"0,inf"`
	}
	for slip, run := range map[string]func(){
		"no range":       func() { _ = Check("t", struct{ N int }{}) },
		"a map":          func() { _ = Check("t", struct{ N map[string]int }{}) },
		"an empty range": func() { _ = Check("t", backwards{}) },
		"no end":         func() { _ = Check("t", endless{}) },
		"an unknown key": func() { Load[sea](seaText+"sped = 1", "sea") },
		"a stray table":  func() { Load[sea](seaText+"[waves]", "sea") },
		"no such table":  func() { Load[sea](seaText, "land") },
		"broken TOML":    func() { Load[sea]("[sea", "sea") },
	} {
		t.Run(slip, func(t *testing.T) {
			defer func() {
				if said, _ := recover().(string); !strings.HasPrefix(said, "tune: ") {
					t.Errorf("got %q", said)
				}
			}()
			run()
		})
	}
}
