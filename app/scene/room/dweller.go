package room

import (
	"math"
	"math/rand/v2"
	"slices"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/assets/fox"
	"foxling/assets/score"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/roam"
)

// Dweller plays the fox while the player looks into the den. It decides no rule: it walks, and shows what was asked.
type Dweller struct {
	// Roams has it go from one furnishing to another by itself. Otherwise it sits where it is least in the way.
	Roams bool

	actor *actor.Actor
	dice  *rand.Rand
	y     float64
	stage string // that the actor is sized for

	goalX, goalY float64
	target       string // the furnishing that it is on its way to, or uses
	arrived      bool   // it uses that
	asked        bool   // by the player
	last         string // that it used
	frame        int    // of its way there, of its use, or of its sleep
	rest         int    // beats until it roams on
	effect       effect

	room    meadow.Room // as last followed, without what the player has in hand
	beats   int
	greeted greeting
}

// near is as good as there, in units.
const near = 24

// NewDweller finds the fox sitting in the room, or asleep.
func NewDweller(v *core.View, seed uint64, sound func(score.Cue)) *Dweller {
	d := &Dweller{actor: actor.New(seed, sound), dice: rand.New(rand.NewPCG(seed, 2)), rest: 24, room: v.Meadow.Room}
	d.actor.Zoom, d.actor.Bare, d.actor.Calm = zoomOf(v.Fox), true, v.Settings.ReducedMotion
	d.goalX, d.goalY = clearing(v.Meadow.Room)
	d.actor.X, d.y = d.goalX, d.goalY
	return d
}

// Target is the furnishing that the fox uses or is on its way to, or "".
func (d *Dweller) Target() string { return d.target }

// Follow takes in a change of the view: a furnishing that is gone or in the way, or a fox that is no longer idle.
func (d *Dweller) Follow(v *core.View) {
	if stage := scene.Seen(v.Fox).Stage; stage != d.stage {
		d.stage, d.actor.Zoom = stage, zoomOf(v.Fox)
	}
	d.actor.Calm, d.room = v.Settings.ReducedMotion, v.Meadow.Room
	if d.target != "" && (v.Fox.State != pet.Idle || !v.Meadow.Room.Has(d.target)) {
		d.leave()
	}
	if d.target != "" || d.Roams {
		return
	}
	_, _, busy := d.actor.Doing()
	if x, y := clearing(v.Meadow.Room); x != d.goalX || y != d.goalY || !busy && math.Abs(x-d.actor.X) > near {
		d.walk(v, x, y, true)
	}
}

// Hear acts out the events of a command: the use of a furnishing, a stroke or a refusal.
func (d *Dweller) Hear(v *core.View, events []core.Event) {
	for _, e := range events {
		switch {
		case e.Kind == core.DeedDone && e.Deed.Kind == meadow.DeedUse:
			d.goUse(v, e.Deed.ID, true)
		case e.Fox.Kind == pet.Petted && d.Fox(v).Using != "":
			f := d.Fox(v)
			x, y, _ := f.scene.Seat()
			if f.mirrored {
				x = -x
			}
			d.effect = effect{pose: "hearts", x: f.X + x, y: f.Y + y - 90}
			d.actor.Sound("touch/soft")
		case (e.Fox.Kind == pet.Petted || e.Fox.Kind == pet.Refused) && !d.arrived:
			d.target, d.rest = "", 48
			d.actor.Hear(e.Fox, v.Fox)
		}
	}
}

// Puff raises a little dust on the floor.
func (d *Dweller) Puff(x, y float64) {
	if !d.actor.Calm {
		d.effect = effect{pose: "puff", x: min(max(x, 66), Width-66), y: y}
	}
}

func (d *Dweller) goUse(v *core.View, id string, asked bool) {
	if d.target == id && d.arrived {
		d.frame, d.asked = d.frame%sceneOf(id).Drawing.Frames(), asked
		return
	}
	d.leave()
	p, _ := v.Meadow.Room.Find(id)
	d.target, d.asked, d.frame = id, asked, 0
	x, y := before(p)
	if d.walk(v, x, y, asked); d.actor.Calm {
		d.arrive()
	}
}

// before is where the fox stands to get into a furnishing.
func before(p meadow.Placement) (x, y float64) {
	return float64(min(max(p.X, leftmost), rightmost)), float64(min(p.Y+12, Height-8))
}

func (d *Dweller) walk(v *core.View, x, y float64, hurry bool) {
	if d.goalX, d.goalY = x, y; d.actor.Calm {
		d.actor.X, d.y = x, y
		return
	}
	d.actor.Run(roam.Errand{Kind: roam.Stroll, Go: x - d.actor.X, Hurry: hurry}, v.Fox)
}

func (d *Dweller) arrive() {
	d.actor.Do()
	d.actor.X, d.y, d.arrived, d.frame, d.last = d.goalX, d.goalY, true, 0, d.target
	d.Puff(d.goalX, d.goalY-10)
}

func (d *Dweller) leave() {
	if d.arrived {
		d.Puff(d.actor.X, d.y)
	}
	d.target, d.arrived, d.rest = "", false, 10
}

// Beat moves on by a twelfth of a second.
func (d *Dweller) Beat(v *core.View) {
	d.effect.beat()
	d.frame, d.beats, d.greeted.left = d.frame+1, d.beats+1, max(d.greeted.left-1, 0)
	d.Follow(v)
	if d.arrived {
		d.beatUse(v)
		return
	}
	d.step(v)
	const askedArrivesBy, askedPace = 20, 26.0 // beats, and units in each
	step, _, busy := d.actor.Doing()
	for d.asked && d.target != "" && step.Move == "trot" && math.Abs(d.goalX-d.actor.X) > askedPace*float64(askedArrivesBy-d.frame) {
		d.step(v)
		step, _, busy = d.actor.Doing()
	}
	switch {
	case d.target != "" && (!busy || step.Move == "turn_back"):
		d.arrive()
	case !busy && d.Roams && !d.actor.Calm && v.Fox.State == pet.Idle && !v.Fox.Paused:
		if d.rest--; d.rest <= 0 {
			d.roam(v)
		}
	}
}

// step lets the actor move sideways, and keeps the fox on the straight way to its goal.
func (d *Dweller) step(v *core.View) {
	const leastClimb = 3
	from := d.actor.X
	d.actor.Beat(v.Fox)
	if moved, climb := math.Abs(d.actor.X-from), d.goalY-d.y; moved > 0 || math.Abs(d.goalX-from) <= near {
		by := max(math.Abs(climb)*moved/max(math.Abs(d.goalX-from), 1), leastClimb)
		d.y += min(max(climb, -by), by)
	}
}

func (d *Dweller) beatUse(v *core.View) {
	const shortest = 96
	p, _ := v.Meadow.Room.Find(d.target)
	d.goalX, d.goalY = before(p) // the player may have moved it, with the fox in it
	d.actor.X, d.y = d.goalX, d.goalY
	s := sceneOf(d.target)
	loop := s.Drawing.Frames()
	if cue := s.At(fox.Look{}, d.frame).Sound(); cue != "" && d.asked && d.frame < loop {
		d.actor.Sound(score.Cue(cue))
	}
	if d.frame >= shortest && d.frame%loop == 0 && !d.actor.Calm {
		d.leave()
	}
}

// idlings are habits that need nothing of the meadow.
var idlings = []fox.Move{"groom", "yawn", "scratch", "hug_tail", "listen"}

// roam goes on to another furnishing, or now and then to a clear bit of floor.
func (d *Dweller) roam(v *core.View) {
	others := slices.DeleteFunc(inSight(v.Meadow.Room, Usable(v.Meadow.Room)), func(p meadow.Placement) bool { return p.ID == d.last })
	if len(others) > 0 && (d.last == "" || d.dice.IntN(4) > 0) {
		d.goUse(v, others[d.dice.IntN(len(others))].ID, false)
		return
	}
	d.goalX, d.goalY = clearing(v.Meadow.Room)
	d.last, d.rest = "", 36+d.dice.IntN(48)
	d.actor.Run(roam.Errand{Kind: roam.Habit, Go: d.goalX - d.actor.X, Move: string(idlings[d.dice.IntN(len(idlings))])}, v.Fox)
}

// Fox is this frame. The view may have a room that is being rearranged.
func (d *Dweller) Fox(v *core.View) (f Fox) {
	frame, beats := d.frame, d.beats
	if d.actor.Calm {
		frame, beats = Still, Still
	}
	switch p, placed := v.Meadow.Room.Find(d.target); {
	case !Home(v.Fox) || v.Fox.State == pet.Asleep:
		f = aloneAtEase(v, frame)
	case d.arrived && placed:
		f = usingAt(v, p, frame)
	default:
		f = Fox{X: d.actor.X, Y: d.y, Picture: d.actor.Picture(v.Fox)}
	}
	f.Effect = d.effect.placed()
	return f.withFamily(v, d.room, beats, d.greeted)
}

// Posing is the fox where it is now, at its best for a picture: never in mid-stride or mid-blink.
func (d *Dweller) Posing(v *core.View) Fox {
	f := d.Fox(v)
	if p, placed := v.Meadow.Room.Find(f.Using); placed {
		f = usingAt(v, p, Still)
	} else if f.Picture == nil {
		f = Fox{}
	} else {
		f = restingAt(v, f.X, f.Y, Still)
	}
	return f.withFamily(v, d.room, Still, greeting{})
}

// SpotAt is the part of the fox at a place in the room, or "". All of one that uses a furnishing counts as its head.
func (d *Dweller) SpotAt(v *core.View, x, y float64) pet.Spot {
	switch f := d.Fox(v); {
	case f.Picture != nil:
		if p, _ := v.Meadow.Room.Find(At(v.Meadow.Room, x, y)); meadow.SurfaceOf(p.ID) != meadow.OnFloor || float64(p.Y) <= f.Y {
			return d.actor.SpotAt(v.Fox, x-f.X, y-f.Y)
		}
	case f.Using != "" && f.covers(x, y):
		return "head"
	}
	return ""
}
