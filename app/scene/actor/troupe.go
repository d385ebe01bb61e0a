package actor

import (
	"slices"
	"time"

	"foxling/app/scene"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/habit"
	"foxling/pet/meadow"
	"foxling/pet/romp"
)

const (
	troupeY, rowStep = 268, 2 // the line that the first fox walks on, behind the companion's, and each next one's
	guestZoom        = 1.2    // of a relative's
	offStage         = 100    // how far beyond an edge nothing of a fox shows
	copyLag          = 6      // frames by which a kit is behind its parent
	lookAroundEvery  = 18     // frames of a rest
)

// Troupe plays the family, and guests that are foxes, in the meadow, with the parts that package romp gives them.
type Troupe struct {
	// Ground is kept up to date by the caller, but for its Foxes.
	Ground romp.Ground
	Calm   bool // reduced motion: each holds still in its place

	director *romp.Director
	extras   []*extra // the family, and then guests
	mood     romp.Mood
	beats    int
	settled  bool
	settledX float64 // of the companion then
}

// NewTroupe returns one with no fox in it.
func NewTroupe(seed uint64) *Troupe { return &Troupe{director: romp.NewDirector(seed)} }

// Empty reports whether it has no fox.
func (t *Troupe) Empty() bool { return len(t.extras) == 0 }

// Resettle has every fox found in its place when the meadow is next seen, and not come running.
func (t *Troupe) Resettle() { t.settled = false }

// Cast takes in who is there. One who is new runs in, and one who is gone runs off. It returns the guests who are new.
func (t *Troupe) Cast(home []pet.Relative, guests []meadow.Guest) (arrived []meadow.Guest) {
	gone := t.extras
	t.extras = nil
	add := func(p meadow.Portrait, guest meadow.Guest) *extra {
		e := &extra{Fox: romp.Fox{X: t.wings(t.Ground.X)}}
		if i := slices.IndexFunc(gone, func(e *extra) bool { return e.Genes == p.Genes && e.guest.ID == guest.ID && !e.leaving }); i >= 0 {
			e = gone[i]
			gone = slices.Delete(gone, i, i+1)
		} else if t.settled = t.settled && !t.Calm; guest.ID != "" {
			arrived = append(arrived, guest)
		}
		e.Genes, e.Stage, e.Guest, e.guest, e.name = p.Genes, pet.Stage(p.Stage), guest.ID != "", guest, p.Name
		e.look, e.y = scene.PastLook(p), troupeY+rowStep*float64(len(t.extras))
		if e.zoom = scene.RelativeZoom(e.look); e.Guest {
			e.zoom *= guestZoom
		}
		t.extras = append(t.extras, e)
		return e
	}
	for _, r := range home {
		e := add(r.Portrait, meadow.Guest{})
		e.Temperament, e.Parent = r.Temperament, r.Parents[0].Genes
	}
	for _, g := range guests {
		if meadow.IsFox(g.ID) {
			add(g.Fox, g)
		}
	}
	for _, e := range gone {
		if !e.leaving {
			e.leaving = true
			e.take([]romp.Act{{Kind: romp.Go, Move: "run", To: t.wings(e.X)}})
		}
		if t.settled && !t.Calm {
			t.extras = append(t.extras, e)
		}
	}
	return arrived
}

// wings is the place out of sight that is nearest to another.
func (t *Troupe) wings(x float64) float64 {
	if g := &t.Ground; x-g.From < g.To-x {
		return min(x, g.From-offStage)
	}
	return max(x, t.Ground.To+offStage)
}

// ground brings the Ground's Foxes up to date, and settles them if that is due.
func (t *Troupe) ground() *romp.Ground {
	g := &t.Ground
	if t.Calm && (g.X != t.settledX || g.Mood() != t.mood) {
		t.settled = false
	}
	t.extras = slices.DeleteFunc(t.extras, func(e *extra) bool { return e.leaving && (len(e.acts) == 0 || !t.settled) })
	g.Foxes = g.Foxes[:0]
	for _, e := range t.extras {
		f := e.Fox
		f.X, f.Free = romp.End(e.X, e.acts), e.resting() && e.at(romp.Sit)
		g.Foxes = append(g.Foxes, f)
	}
	if !t.settled {
		t.settled, t.settledX, t.mood = true, g.X, g.Mood()
		for i, rest := range t.director.Settle(g) {
			t.extras[i].X = g.Foxes[i].X
			t.extras[i].settle(rest, 10*i) // so that they do not all breathe as one
		}
	}
	return g
}

// Beat moves every fox on by a frame. companion joins in their play while the Ground has it free.
func (t *Troupe) Beat(companion *Actor) {
	if t.Empty() {
		t.settled = true // whoever comes now is seen to
		return
	}
	g := t.ground()
	moodChanged := g.Mood() != t.mood
	t.mood = g.Mood()
	if !t.Calm {
		t.beats++
	}
	for i, e := range t.extras {
		if e.stir = max(e.stir-1, 0); t.Calm && e.resting() {
			continue
		}
		if e.beat(); e.leaving {
			continue
		}
		switch e.meet(); {
		case moodChanged, len(e.acts) == 0, e.resting() && e.frame%lookAroundEvery == lookAroundEvery-1 && g.Unsettles(i):
			t.give(t.next(i)...)
		case e.at(romp.Cue) && len(e.steps) == 0:
			if g.Free && !t.Calm {
				companion.join(e.acts[0].Move, e.acts[0].To-g.X, g.Companion)
				g.Free = false
			}
			e.nextAct()
		case g.Foxes[i].Free:
			t.copyParent(i, companion)
		}
	}
}

// next keeps the companion from a second play while it waits for one.
func (t *Troupe) next(who int) []romp.Part {
	g := t.Ground
	g.Free = g.Free && !t.AwaitsCompanion()
	return t.director.Next(&g, who)
}

func (t *Troupe) give(parts ...romp.Part) {
	for _, p := range parts {
		e, f := t.extras[p.Who], &t.Ground.Foxes[p.Who]
		e.take(p.Acts)
		f.X, f.Free = romp.End(e.X, p.Acts), false
	}
	if len(parts) == 2 {
		a, b := t.extras[parts[0].Who], t.extras[parts[1].Who]
		a.partner, b.partner = b, a
	}
}

func (t *Troupe) copyParent(kit int, companion *Actor) {
	parent, _, there := t.Ground.Parent(kit)
	if !there {
		return
	}
	step, frame, _ := companion.Doing()
	if parent != romp.Companion {
		step, frame = t.extras[parent].step(), t.extras[parent].frame
	}
	if id := string(step.Move); frame == copyLag && t.Ground.Copies(kit, parent) && slices.Contains(habit.All(), id) && !habit.NeedsPlaything(id) {
		t.give(romp.Part{Who: kit, Acts: append([]romp.Act{{Kind: romp.Play, Move: id, Left: step.Left}}, t.extras[kit].acts...)})
	}
}

// join is the companion's part in a play: a move, and a trot some way to the right. It is silent, as nobody asked for it.
func (a *Actor) join(move string, way float64, v pet.View) {
	p := a.plan(v).play(false, fox.Move(move))
	p.travel("trot", way)
	steps := p.sit()
	for i := range steps {
		steps[i].silent = true
	}
	a.Do(steps...)
	a.onErrand = true
}

// AwaitsCompanion reports whether a fox is on its way to play with it.
func (t *Troupe) AwaitsCompanion() bool { return slices.ContainsFunc(t.extras, (*extra).hasCue) }

// Call has the guest of a spot come and greet the companion.
func (t *Troupe) Call(spot int) {
	g := t.ground()
	if i := slices.IndexFunc(t.extras, func(e *extra) bool { return e.Guest && e.guest.Spot == spot && !e.leaving }); i >= 0 && !t.Calm {
		t.give(t.director.Greeting(g, i))
	}
}

// Member is a fox of a Troupe as the player finds it.
type Member struct {
	Name        string
	Temperament pet.Temperament
	Guest       meadow.Guest // zero for one of the family
	Asleep      bool
	extra       *extra
}

func (e *extra) member() Member {
	return Member{e.name, e.Temperament, e.guest, e.step().Move == fox.Sleep, e}
}

// At finds the foremost fox at a place in the meadow.
func (t *Troupe) At(x, y float64) (Member, bool) {
	for _, e := range slices.Backward(t.extras) {
		if !e.leaving && e.covers(x, y) {
			return e.member(), true
		}
	}
	return Member{}, false
}

// InSight lists those whom the player sees.
func (t *Troupe) InSight() (seen []Member) {
	for _, e := range t.extras {
		if !e.leaving && t.Ground.Sees(e.X) {
			seen = append(seen, e.member())
		}
	}
	return seen
}

// Answer has a fox answer the player, and go back to its rest. One that is asleep or quiet only stirs.
func (t *Troupe) Answer(m Member) {
	const afterwards = 4 * time.Second
	e := m.extra
	if _, down := risings[e.step().Move]; down {
		e.stir = fox.TouchFrames
		return
	}
	e.take([]romp.Act{{Kind: romp.Play, Move: "greet_warm"}, {Kind: romp.Sit, Length: afterwards}})
}

// Place appends the foxes from back to front, each after its balloon. Those out of sight have no picture.
func (t *Troupe) Place(dst []vector.Placed, shade scene.Shade) []vector.Placed {
	g := t.ground()
	for _, e := range t.extras {
		balloon := vector.Placed{X: e.X, Y: e.y}
		body, step, frame := balloon, e.step(), e.frame
		if t.Calm && step.Move.Loops() {
			frame = 0
		}
		if e.X > g.From-offStage && e.X < g.To+offStage {
			pose := fox.Pose{Look: e.look, Move: step.Move, Frame: frame, Left: step.Left, Rain: g.Companion.Weather == pet.Rain}
			if g.Companion.State == pet.Dead {
				pose.Lids = fox.Half
			}
			if e.stir > 0 {
				pose.Touch = fox.TouchFrames + 1 - e.stir
			}
			if body.Picture = scene.Extra(pose, e.zoom, shade); e.guest.ID == meadow.FriendFoxID {
				balloon.Picture = shade.Over(scene.Balloon(e.guest.ID, t.beats))
			}
		}
		if e.Guest {
			dst = append(dst, balloon)
		}
		dst = append(dst, body)
	}
	return dst
}
