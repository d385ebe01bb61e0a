package desktop

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/scene/actor"
	"foxling/app/ui/pages"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/roam"
	"foxling/widgets"
)

// relativeLull has a relative play one turn in five of a loop in which it rests, which is most of what five foxes save.
const relativeLull = 4

// relative is a walker for one of the family. When that goes inside, its window is kept for the next.
type relative struct {
	walker
	who     pet.Relative
	seen    pet.View // as it is acted
	joined  bool     // it has taken a place among the others
	leaving bool
	drawn   vector.Picture
}

func newRelative(d *Desktop) *relative {
	r := &relative{}
	r.walker = d.newWalker(r, "desktop.title.relative", d.seed+uint64(len(d.family.slots))+1)
	r.actor.Lull, r.window.OnlySprites = relativeLull, true
	r.actor.Sound = func(cue score.Cue) {
		if r.pointed() || r.body.Footing() > roam.Jumping { // it is heard only in answer to the player
			d.sound(cue)
		}
	}
	return r
}

// become has it stand for a relative as that is now.
func (r *relative) become(who pet.Relative) {
	r.who, r.seen = who, who.View()
	r.seen.State = r.state()
}

func (r *relative) view() pet.View { return r.seen }

// situation has it share the companion's night and pause, and keep quiet through focus time and a minigame.
func (r *relative) situation() roam.Situation {
	v := r.core.View()
	r.seen.Hour, r.seen.Paused, r.seen.Hushed = v.Fox.Hour, v.Fox.Paused, v.Fox.Hushed || v.Playing != ""
	s := r.shared(v)
	s.Fox, s.Engaged, s.Reach, s.SceneScale = r.seen, r.engaged(), actor.ReachOf(r.seen), r.actor.SceneScale(r.seen)
	s.Extra, s.Bedtime = true, v.Fox.State == pet.Asleep
	if r.seen.Stage == pet.Kit || r.seen.Stage == pet.Young {
		s.Parent = r.parentOut(v.Fox)
	}
	return s
}

// parentOut is the body of a parent that is on the desktop, or nil.
func (r *relative) parentOut(companion pet.View) *roam.Rover {
	for _, parent := range r.who.Parents {
		if parent.Genes == companion.Genes && r.Companion.Out() {
			return r.Companion.body
		}
		if other := r.family.slotOf(parent.Genes); other != nil {
			return other.body
		}
	}
	return nil
}

func (r *relative) beat(passed time.Duration) {
	if r.leaving {
		if r.actor.Beat(r.seen); !r.shown || !r.actor.Awaits("vanish") {
			r.goIn()
		}
		return
	}
	s := r.situation()
	if !r.heed(passed, s) {
		return
	}
	if r.fit() {
		r.drawn = nil
	}
	if !r.joined {
		r.joined = true
		r.body.Join(s)
		r.seen.State = r.state()
		r.appear()
		r.lift()
	}
	if state := r.state(); state != r.seen.State {
		r.seen.State = state
		r.actor.Hear(pet.Event{Kind: map[pet.State]pet.EventKind{pet.Asleep: pet.FellAsleep, pet.Idle: pet.Woke}[state]}, r.seen)
		r.lift()
	}
	s.Fox = r.seen
	r.roam(s)
}

func (r *relative) state() pet.State {
	if r.body.Abed() {
		return pet.Asleep
	}
	return pet.Idle
}

// leave has it vanish, unless that would not be seen.
func (r *relative) leave() {
	if r.leaving = r.shown && r.body.Standing() && !r.actor.Calm; r.leaving {
		r.actor.Run(roam.Errand{Kind: roam.Antic, Scene: "vanish"}, r.seen)
	} else {
		r.goIn()
	}
}

func (r *relative) goIn() {
	if r.hideWindow(); r.figure != nil {
		r.figure.Forget()
	}
	r.actor.Do()
	r.body, r.seen, r.leaving, r.joined = nil, pet.View{}, false, false
	r.countWalkers()
}

func (r *relative) layers(_ *widgets.Kit, figure fyne.CanvasObject) []fyne.CanvasObject {
	return []fyne.CanvasObject{figure}
}

func (r *relative) draw() {
	if r.shown && r.hidden() {
		r.hideWindow()
	}
	if !r.shown {
		return
	}
	r.window.Move(r.corner())
	if picture := r.picture(); picture != r.drawn {
		r.drawn = picture
		r.figure.SetPicture(picture)
		r.window.Shape(partOf(r.figure))
	}
}

func (r *relative) touch() bool { return r.noteInput() && !r.leaving }

// click strokes it, which makes one that is aloft let go.
func (r *relative) click(x, y float64) {
	r.body.LetGo()
	r.body.Played()
	r.actor.Hear(pet.Event{Kind: pet.Petted, Spot: cmp.Or(r.actor.SpotAt(r.seen, x, y), pet.Head)}, r.seen)
	r.draw()
}

func (r *relative) openMenu() {
	r.menu.open(&r.walker, func(s *pages.Stack) { s.RelativeMenu(r.who.Genes, r.toy.Show) })
}

func (r *relative) putDown() {}
