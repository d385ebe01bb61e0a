package toy

import (
	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/app/scene/landscape"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
)

// family is the companion's relatives, its egg, and guests that are foxes, in the toy's meadow.
type family struct {
	*actor.Troupe
	view     *pet.Family
	home     []pet.Relative
	arrived  []meadow.Guest // who are yet to be announced
	nestward bool           // the companion is to show the player the egg
}

// update takes in a view that has changed.
func (m *family) update(v core.View, seen bool) {
	if v.Family != m.view {
		if landscape.HasEgg(v.Family) && (m.view == nil || v.Family.Nest != m.view.Nest) {
			m.nestward = m.view != nil || v.Family.Nest.Ready
		}
		m.view, m.home = v.Family, scene.AtHome(v.Family)
	}
	if m.Calm = v.Settings.ReducedMotion; !seen {
		m.Resettle()
	}
	if arrived := m.Cast(m.home, v.Meadow.Guests); seen {
		m.arrived = append(m.arrived, arrived...)
	}
	if !m.Empty() {
		landscape.Survey(&m.Ground, v)
	}
}

// frameFamily tells the family where the companion and the camera are.
func (f *meadowFox) frameFamily() {
	g := &f.family.Ground
	g.X, g.From, g.To = foxX+f.X, f.camera, f.camera+glassSide
}

// beatFamily moves the family on, unless it is unseen or in its heap.
func (f *meadowFox) beatFamily(v pet.View, covered bool) {
	if f.frameFamily(); f.indoors(v) || f.heaped(v) {
		f.family.Resettle()
	} else if !covered {
		_, _, busy := f.Doing()
		f.family.Ground.Free = !busy && v.State == pet.Idle && !v.Resting
		f.family.Beat(f.Actor)
	}
}

// heaped reports whether the companion has fallen asleep, and the family with it.
func (f *meadowFox) heaped(v pet.View) bool {
	_, _, busy := f.Doing()
	return v.State == pet.Asleep && !busy
}

// placeFamily appends the nest, and the foxes that are up.
func (f *meadowFox) placeFamily(dst []vector.Placed, v pet.View, still landscape.Still, frame int) []vector.Placed {
	m := &f.family
	if landscape.HasEgg(m.view) {
		nest := still.Nest(m.view.Nest, frame)
		if nest.X < f.camera-spotReach {
			nest.Picture = nil
		}
		dst = append(dst, nest)
	}
	if m.Empty() || f.heaped(v) {
		return dst
	}
	f.frameFamily()
	return m.Place(dst, still.OnFamily())
}

// placeHeap appends the family, if it sleeps on the companion out of doors.
func (f *meadowFox) placeHeap(dst []vector.Placed, v core.View, frame int) []vector.Placed {
	if len(f.family.home) == 0 || !f.heaped(v.Fox) {
		return dst
	}
	return landscape.Now(v).Heap(dst, f.family.home, frame, foxX+f.X, foxY, 1)
}

// welcome tells of a fox that has come on a visit, unless the journal's line is showing, and has it greet the companion.
func (t *Toy) welcome() {
	m := &t.fox.family
	if len(m.arrived) == 0 || t.pages.Showing() {
		return
	}
	for _, guest := range m.arrived {
		if m.Call(guest.Spot); t.screen.remarkLeft == 0 && guest.ID == meadow.FriendFoxID {
			t.screen.sayAtLength("", lang.Say("family_life.arrival", lang.With{"Name": guest.Fox.Name}))
			t.fox.Sound("year/visitor")
		}
	}
	m.arrived = nil
}

// clickFamily answers a click at a place in the wide meadow, if one of the family, a fox on a visit or the egg is there.
func (t *Toy) clickFamily(x, y float64) bool {
	v := t.core.View()
	if m, there := t.fox.family.At(x, y); there && !t.fox.heaped(v.Fox) {
		t.greet(m)
		return true
	}
	switch {
	case !landscape.HasEgg(v.Family) || !landscape.AtNest(x, y):
		return false
	case v.Family.Nest.Ready:
		t.pages.OpenNest()
	default:
		t.screen.sayAtLength(lang.Say("today.nest_warm.title"), lang.Say("today.nest_warm.remark"))
		t.fox.Sound("touch/wobble")
	}
	return true
}

// greet has a fox answer the player, under its name.
func (t *Toy) greet(m actor.Member) {
	t.fox.family.Answer(m)
	if m.Guest.ID != "" {
		t.fox.Sound("year/greet")
		t.core.Send(core.Greet(m.Guest.Spot))
		return
	}
	t.fox.Sound("touch/soft")
	t.screen.sayAtLength(m.Name, words.RelativeSays(m.Temperament, m.Asleep, t.core.View().Fox.State))
}

// petByKey goes round the companion's spots, so that the keys can find the favourite too, and then round the other foxes in sight.
func (t *Toy) petByKey() {
	v, spots := t.core.View().Fox, pet.Spots
	var others []actor.Member
	if !t.fox.indoors(v) && !t.fox.heaped(v) && !t.fox.Performing() {
		others = t.fox.family.InSight()
	}
	if len(others) > 0 && (v.State == pet.Travelling || v.State == pet.Dead) {
		spots = nil
	}
	turn := t.pettings % (len(spots) + len(others))
	if t.pettings++; turn < len(spots) {
		t.core.Send(core.Pet(spots[turn]))
	} else {
		t.greet(others[turn-len(spots)])
	}
}

// followCompanion drops all that belonged to the last one, seen or not.
func (t *Toy) followCompanion(v core.View) {
	f := t.fox
	f.update(v)
	f.Hear(pet.Event{Kind: pet.Jumped}, v.Fox)
	f.resetPlace(v.Fox)
	f.ball, f.denward, t.firstPlay = ball{}, false, nil
	clear(t.screen.queued)
}
