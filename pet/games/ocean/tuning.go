package ocean

import (
	"cmp"
	_ "embed" // for the default tuning
	"fmt"
	"slices"

	"foxling/pet/tune"
)

//go:embed tuning.toml
var defaultTuning string

// Tuning is the [ocean] table of a tuning file; tuning.toml explains each key.
// Lengths are in field units and times in seconds. An ease is the time in
// which about two thirds of a change is made.
type Tuning struct {
	Population     int     `toml:"population" range:"0,2000"`
	SpawnPerSecond float64 `toml:"spawn_per_second" range:"0,2000"`
	SpawnMargin    float64 `toml:"spawn_margin" range:"0,500"`

	Size   sizeTuning   `toml:"size"`
	Player playerTuning `toml:"player"`
	Fish   fishTuning   `toml:"fish"`
	Mix    mixTuning    `toml:"mix"`
	Pounce pounceTuning `toml:"pounce"`
	Score  scoreTuning  `toml:"score"`

	Creatures creaturesTuning `toml:"creatures"`
	Dive      diveTuning      `toml:"dive"`
	Twists    twistsTuning    `toml:"twists"`

	Pond    preset `toml:"pond"`
	River   preset `toml:"river"`
	Reef    preset `toml:"reef"`
	Lake    preset `toml:"lake"`
	Moon    preset `toml:"moon"`
	Endless preset `toml:"endless"`
}

type sizeTuning struct {
	Start    float64    `toml:"start" range:"2,200"`
	Tiers    [3]float64 `toml:"tiers" range:"2,200"`
	Win      float64    `toml:"win" range:"2,200"`
	Stars    [3]float64 `toml:"stars" range:"2,200"`
	Smallest float64    `toml:"smallest" range:"1,200"`
	Largest  float64    `toml:"largest" range:"2,250"`
	EatRatio float64    `toml:"eat_ratio" range:"1,4"`
	Contact  float64    `toml:"contact" range:"0.1,1"`
	Growth   float64    `toml:"growth" range:"0,1"`
	Ease     float64    `toml:"ease" range:"0.01,2"`
}

type playerTuning struct {
	Speed   float64 `toml:"speed" range:"10,1000"`
	Slowing float64 `toml:"slowing" range:"0,1"`
	Ease    float64 `toml:"ease" range:"0.02,2"`
	Grip    float64 `toml:"grip" range:"0.02,2"`
	Arrive  float64 `toml:"arrive" range:"0.02,2"`
	Edge    float64 `toml:"edge" range:"0.02,2"`
	Veer    float64 `toml:"veer" range:"0,1"`
}

type fishTuning struct {
	Speed       float64    `toml:"speed" range:"10,1000"`
	Slowing     float64    `toml:"slowing" range:"0,1"`
	SpeedLimits [2]float64 `toml:"speed_limits" range:"10,1000"`
	Wander      float64    `toml:"wander" range:"0.1,3"`
	Flee        float64    `toml:"flee" range:"0.1,3"`
	Chase       float64    `toml:"chase" range:"0.1,3"`
	Ease        float64    `toml:"ease" range:"0.02,2"`
	Sway        float64    `toml:"sway" range:"0,1"`
	SwayTime    float64    `toml:"sway_time" range:"0.5,60"`
	Slope       float64    `toml:"slope" range:"0,1"`
	Glance      float64    `toml:"glance" range:"0,1"`
	FleeRange   float64    `toml:"flee_range" range:"0,500"`
	ChaseRange  float64    `toml:"chase_range" range:"0,500"`
	ChaseTime   float64    `toml:"chase_time" range:"0.1,60"`
	Rest        float64    `toml:"rest" range:"0,60"`
	Digest      float64    `toml:"digest" range:"0,60"`
}

type mixTuning struct {
	Edible       [2]float64 `toml:"edible" range:"0,1"`
	Predators    [2]float64 `toml:"predators" range:"0,100"`
	PreySize     [2]float64 `toml:"prey_size" range:"0.05,1"`
	PredatorSize [2]float64 `toml:"predator_size" range:"1,10"`
	SmallBias    float64    `toml:"small_bias" range:"0.1,10"`
	Calm         float64    `toml:"calm" range:"0,3600"`
	Warning      float64    `toml:"warning" range:"0,10"`
	Clearing     float64    `toml:"clearing" range:"0,250"`
}

type pounceTuning struct {
	Reach        float64 `toml:"reach" range:"0,1200"`
	KeyReach     float64 `toml:"key_reach" range:"0,1200"`
	Cost         float64 `toml:"cost" range:"0,0.5"`
	Floor        float64 `toml:"floor" range:"2,200"`
	Flight       float64 `toml:"flight" range:"0.05,5"`
	Recharge     float64 `toml:"recharge" range:"0,60"`
	Early        float64 `toml:"early" range:"0,1"`
	HoldRange    float64 `toml:"hold_range" range:"0,1200"`
	CatchRatio   float64 `toml:"catch_ratio" range:"1,10"`
	CatchContact float64 `toml:"catch_contact" range:"0.1,2"`
	Growth       float64 `toml:"growth" range:"0,1"`
	Bonus        float64 `toml:"bonus" range:"1,10"`
	Glide        float64 `toml:"glide" range:"0,1"`
	StartleRange float64 `toml:"startle_range" range:"0,500"`
	StartleTime  float64 `toml:"startle_time" range:"0,10"`
}

type scoreTuning struct {
	PerSize    float64 `toml:"per_size" range:"0.1,100"`
	ComboTime  float64 `toml:"combo_time" range:"0.1,60"`
	ComboMeals [2]int  `toml:"combo_meals" range:"2,100"`
}

type creaturesTuning struct {
	Sting    float64 `toml:"sting" range:"0,0.5"`
	Daze     float64 `toml:"daze" range:"0,5"`
	Grace    float64 `toml:"grace" range:"0.1,10"`
	FishDaze float64 `toml:"fish_daze" range:"0,30"`
	Dart     float64 `toml:"dart" range:"0,1200"`

	Turtle creatureTuning `toml:"turtle"`
	Log    creatureTuning `toml:"log"`
	Puffer creatureTuning `toml:"puffer"`
	Pike   creatureTuning `toml:"pike"`
	Jelly  creatureTuning `toml:"jelly"`
}

type creatureTuning struct {
	Size    float64          `toml:"size" range:"0.2,10"`
	Speed   float64          `toml:"speed" range:"10,1000"`
	Sight   float64          `toml:"sight" range:"0,1200"`
	Tempers [tempers]float64 `toml:"tempers" range:"0,60"`
	Growth  float64          `toml:"growth" range:"0,1"`
	Bonus   float64          `toml:"bonus" range:"0,10"`
}

// visits is how many creatures a sea keeps, and how long it takes to bring each.
type visits struct {
	Count int     `toml:"count" range:"0,20"`
	Gap   float64 `toml:"gap" range:"0,600"`
}

type diveTuning struct {
	Speed     float64 `toml:"speed" range:"1,2"`
	Predators float64 `toml:"predators" range:"1,2"`
	Points    float64 `toml:"points" range:"0,10"`
}

type twistsTuning struct {
	LeapsRecharge   float64 `toml:"leaps_recharge" range:"0,60"`
	GroundedGrowth  float64 `toml:"grounded_growth" range:"0.1,4"`
	Hunger          float64 `toml:"hunger" range:"0,0.5"`
	TideSpeed       float64 `toml:"tide_speed" range:"0,200"`
	TideTime        float64 `toml:"tide_time" range:"1,600"`
	DarkSight       float64 `toml:"dark_sight" range:"10,1200"`
	IceWeight       float64 `toml:"ice_weight" range:"0.25,8"`
	MenagerieGrowth float64 `toml:"menagerie_growth" range:"0,4"`
	Menagerie       visits  `toml:"menagerie"`
}

// preset is what sets one dream apart.
type preset struct {
	Factors struct {
		Population float64 `toml:"population" range:"0.1,2"`
		Speed      float64 `toml:"speed" range:"0.25,4"`
		Growth     float64 `toml:"growth" range:"0.1,4"`
		Predators  float64 `toml:"predators" range:"0,4"`
		Sight      float64 `toml:"sight" range:"0.25,4"`
		Weight     float64 `toml:"weight" range:"0.25,4"`
		Points     float64 `toml:"points" range:"0.1,10"`
	} `toml:"factors"`
	Bulk    float64 `toml:"bulk" range:"1,4"`
	Mercy   float64 `toml:"mercy" range:"0,0.9"`
	Current float64 `toml:"current" range:"-200,200"`
	Shoals  struct {
		Share  float64 `toml:"share" range:"0,1"`
		Fish   int     `toml:"fish" range:"2,30"`
		Speed  float64 `toml:"speed" range:"0.25,4"`
		Spread float64 `toml:"spread" range:"1,10"`
	} `toml:"shoals"`
	Giants struct {
		Share float64 `toml:"share" range:"0,1"`
		Size  float64 `toml:"size" range:"1,20"`
	} `toml:"giants"`
	Creatures visits `toml:"creatures"`
}

// DefaultTuning returns the tuning that the game ships with.
func DefaultTuning() Tuning { return tune.Load[Tuning](defaultTuning, "ocean") }

// Validate names the first key that is out of range, and what it may be.
func (t Tuning) Validate() error {
	s := t.Size
	return cmp.Or(
		tune.Check("ocean", t),
		rising("size.start, size.tiers and size.win", s.Start, s.Tiers[0], s.Tiers[1], s.Tiers[2], s.Win),
		rising("size.stars", s.Stars[:]...),
		rising("size.smallest, size.start and size.largest", s.Smallest, s.Start, s.Largest),
		rising("fish.speed_limits", t.Fish.SpeedLimits[:]...),
		rising("mix.prey_size", t.Mix.PreySize[:]...),
		rising("mix.predator_size", t.Mix.PredatorSize[:]...),
		rising("score.combo_meals", t.Score.ComboMeals[:]...),
	)
}

func rising[T cmp.Ordered](keys string, values ...T) error {
	if slices.IsSorted(values) {
		return nil
	}
	return fmt.Errorf("ocean.%s must run from least to most, not %v", keys, values)
}
