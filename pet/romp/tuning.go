package romp

import (
	_ "embed" // for the tuning
	"fmt"
	"sync"

	"github.com/BurntSushi/toml"
)

//go:embed tuning.toml
var tuningText string

// numbers is tuning.toml, which explains each key.
type numbers struct {
	Rest, Nap          [2]float64
	Drift, Trail, Pond float64
	InSight            int     `toml:"in_sight"`
	RunBeyond          float64 `toml:"run_beyond"`
	Apart              struct {
		Companion         [2]float64
		Guest, Fox, Thing float64
	}
	Odds    map[string]float64
	Favours map[string]map[string]float64
}

// tuning is read on first use. It is embedded and tested, so a bad one panics.
var tuning = sync.OnceValue(func() *numbers {
	n := new(numbers)
	if meta, err := toml.Decode(tuningText, n); err != nil || len(meta.Undecoded()) > 0 {
		panic(fmt.Sprintf("romp: unknown keys %v, error %v", meta.Undecoded(), err))
	}
	return n
})
