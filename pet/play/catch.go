package play

import (
	"math"
	"slices"

	"foxling/pet/games"
)

// catchRules are the numbers that every Catch shares. tuning.toml explains them.
type catchRules struct {
	Lanes                     Lanes
	Ground, Run               float64
	Hop                       int
	HopHeight                 float64 `toml:"hop_height"`
	Reach, Rim, Depth         float64
	Rebound                   games.Vec
	Gravity, Patience, Margin float64
	Linger                    int
}

// catchNumbers are a festival's own. festivals/fireflies.toml explains them.
type catchNumbers struct {
	haulNumbers
	Pile  float64
	Waves []catchWave
}

type catchWave struct {
	Kinds              []string
	Guest, Train       bool
	Count, Every, Rest int
	Aim                games.Box
	Lead               int
	Speed, Sway        games.Vec
	Period             float64
	EitherWay          bool `toml:"either_way"`
	Bounces            int
	Nuisance           struct {
		Kind  string
		Every int
		Speed float64
	}
}

// Faller is a Pickup in the air, in units from the top left of the screen.
type Faller struct {
	Pickup
	Speed   games.Vec // units a beat
	Aim     games.Vec // where it will be at the age Lead, but for its sway
	Lead    int
	Bounced bool

	anchor, sway  games.Vec
	period, phase float64
	bounces       int
}

// Catch is a game in which the fox runs and hops under things that come in waves, with something on its head to hold them.
type Catch struct {
	Helm
	Haul
	X       float64
	Way     float64 // how far it ran in the last beat
	Left    bool    // it last ran to the left
	Fallers []Faller
	Wave    int // from 0
	WaveAge int

	dice     games.Dice
	numbers  catchNumbers
	hop      int // beats until it lands
	released int // of this wave
	done     int // in the waves before
}

// NewCatch begins the game of a festival that has that mechanic.
func NewCatch(id string, seed uint64) *Catch {
	var file struct{ Catch catchNumbers }
	readFestival(id, &file)
	c := &Catch{Helm: newHelm(tuning().Catch.Lanes), Left: true, dice: games.NewDice(seed, 0), numbers: file.Catch}
	c.X, c.Haul.numbers = c.Goal, c.numbers.haulNumbers
	for _, w := range c.numbers.Waves {
		if !w.Guest {
			c.offered += w.Count
		}
	}
	return c
}

// Feet is where the fox is.
func (c *Catch) Feet() games.Vec {
	t := tuning().Catch
	through := float64(c.hop) / float64(t.Hop)
	return games.Vec{X: c.X, Y: t.Ground - 4*t.HopHeight*through*(1-through)}
}

// Ground is the level that the fox runs on.
func (c *Catch) Ground() float64 { return tuning().Catch.Ground }

// Hopping reports whether the fox is in the air.
func (c *Catch) Hopping() bool { return c.hop > 0 }

// Hop leaves the ground, and reports whether it could.
func (c *Catch) Hop() bool {
	can := c.hop <= 2 && c.Dazed == 0 // a press just before landing is not lost
	if can {
		c.hop = tuning().Catch.Hop
	}
	return can
}

// NeedsAHop reports whether the wave flies past overhead, and does not come down.
func (c *Catch) NeedsAHop() bool { return c.numbers.Waves[c.Wave].Speed.Y == 0 }

// Progress implements Game.
func (c *Catch) Progress() float64 {
	if c.Wave == len(c.numbers.Waves)-1 && c.waveOver() && len(c.Fallers) == 0 {
		return 1
	}
	return float64(c.done+c.released) / float64(c.offered+len(c.numbers.Waves))
}

func (c *Catch) waveOver() bool {
	w := c.numbers.Waves[c.Wave]
	return c.WaveAge >= w.Count*w.Every+w.Rest && (!w.Guest || c.Hosting)
}

// Beat implements Game.
func (c *Catch) Beat() {
	c.run()
	if c.WaveAge++; c.waveOver() && c.Wave < len(c.numbers.Waves)-1 {
		c.Wave, c.WaveAge, c.done, c.released = c.Wave+1, 0, c.done+c.released, 0
	}
	if w := c.numbers.Waves[c.Wave]; c.released < w.Count && c.WaveAge >= c.released*w.Every {
		c.release(w)
	}
	for i := range c.Fallers {
		f := &c.Fallers[i]
		if f.Age++; f.Met {
			continue
		}
		if c.fly(f); c.touches(f.At) {
			c.meet(&f.Pickup)
		} else if f.gone() {
			c.miss(f.Pickup)
		}
	}
	c.Fallers = slices.DeleteFunc(c.Fallers, Faller.gone)
}

func (c *Catch) run() {
	c.hop, c.Dazed, c.Way = max(c.hop-1, 0), max(c.Dazed-1, 0), 0
	if most := tuning().Catch.Run; c.Dazed == 0 {
		c.Way = min(max(c.Goal-c.X, -most), most)
	}
	if c.X += c.Way; math.Abs(c.Way) > 2 { // a trembling pointer does not turn it
		c.Left = c.Way < 0
	}
}

func (c *Catch) release(w catchWave) {
	f := Faller{
		Pickup: Pickup{Kind: anyKind(c.dice, w.Kinds)}, Speed: w.Speed, Aim: c.dice.In(w.Aim), Lead: w.Lead,
		sway: w.Sway, period: max(w.Period, 1), phase: c.dice.Between(0, 2*math.Pi), bounces: w.Bounces,
	}
	if w.Guest {
		f.Role = Guest
	}
	if w.Train { // each follows the last, along a line that winds
		const wind = 0.42 // radians from one to the next
		f.phase = wind * float64(c.released)
		f.Aim = w.Aim.Min.Towards(w.Aim.Max, (1+math.Sin(f.phase))/2)
	}
	if w.EitherWay && c.dice.Chance(0.5) {
		f.Speed.X = -f.Speed.X
	}
	f.anchor = f.Aim.Sub(f.Speed.Times(float64(w.Lead)))
	c.Fallers = append(c.Fallers, f)
	if c.released++; w.Nuisance.Every > 0 && c.released%w.Nuisance.Every == 0 { // it is dropped where the fox is
		c.Fallers = append(c.Fallers, Faller{
			Pickup: Pickup{Kind: w.Nuisance.Kind, Role: Nuisance}, Speed: games.Vec{Y: w.Nuisance.Speed},
			Aim: games.Vec{X: c.X}, Lead: int(c.Ground() / w.Nuisance.Speed), anchor: games.Vec{X: c.X}, period: 1,
		})
	}
}

func (c *Catch) fly(f *Faller) {
	t := tuning().Catch
	if f.anchor = f.anchor.Add(f.Speed); f.Bounced {
		f.Speed.Y += t.Gravity
	}
	if late := float64(f.Age-f.Lead) / t.Patience; f.Role == Guest && late > 0 {
		f.anchor.X += (c.X - f.anchor.X) * min(late*late, 1)
	}
	if f.anchor.Y >= t.Ground && (f.bounces > 0 || f.Role == Guest) {
		f.anchor.Y, f.Bounced, f.sway = t.Ground-1, true, games.Vec{}
		f.Speed = games.Vec{X: math.Copysign(t.Rebound.X, t.Lanes.at(t.Lanes.Count/2)-f.anchor.X), Y: -t.Rebound.Y}
		f.bounces--
	}
	f.At = f.anchor.Add(f.sway.Times(math.Sin(f.phase + 2*math.Pi*float64(f.Age)/f.period)))
}

// Rim is the level of the top of what the fox carries, which rises as it fills.
func (c *Catch) Rim() float64 { return c.Feet().Y - tuning().Catch.Rim - c.numbers.Pile*c.Share() }

func (c *Catch) touches(at games.Vec) bool {
	t := tuning().Catch
	return math.Abs(at.X-c.X) <= t.Reach && at.Y >= c.Rim() && at.Y <= c.Feet().Y-t.Rim+t.Depth
}

// gone reports whether it has landed, flown off, or been met a while ago.
func (f Faller) gone() bool {
	t := tuning().Catch
	if f.Met {
		return f.Age >= t.Linger
	}
	off := f.At.X < t.Lanes.First-t.Margin || f.At.X > t.Lanes.at(t.Lanes.Count-1)+t.Margin
	return f.Role != Guest && (f.At.Y >= t.Ground || off && f.Age > f.Lead)
}
