package book

import (
	"cmp"
	"image"
	"slices"
	"time"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/app/scene/landscape"
	"foxling/app/scene/room"
	"foxling/app/scene/show"
	"foxling/app/ui/activity"
	"foxling/app/words"
	art "foxling/assets/book"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
	"foxling/widgets/input"
)

// Today's left page is one picture of the meadow: the wishes are in its sky, and the caption on its foreground.
var (
	clearingBox = box{50, 42, 380, 480}
	captionBox  = box{60, 436, 360, 78}
)

// Where the fox stands in that picture, how large it is, and how far it moves aside for a guest.
const groundY, foxZoom, besideGuest = 420, 0.84, 70

// todayState is what lasts of the page from one drawing to the next.
type todayState struct {
	actor  *actor.Actor
	state  pet.State    // of the fox, at the last drawing
	date   time.Time    // that the rows are of
	rows   []*row       // each keeps its place, so that none slides under a second press
	taken  box          // the last thought or row that was, which is where a refusal shows
	caller meadow.Guest // who has just been greeted, if anybody
}

func today(s *sheet) { todayWith(s, s.book.core.Todo()) }

// todayWith takes the lines in the rules' order, which has the wishes first.
func todayWith(s *sheet, todo []pet.Line) {
	if s.today.actor == nil {
		s.today.actor = actor.New(uint64(s.view.Revision), func(score.Cue) {}) // the toy's fox makes the sounds
		s.today.actor.Zoom = foxZoom
	}
	s.dropWhatIsOver()
	wishes := slices.DeleteFunc(slices.Clone(todo), func(l pet.Line) bool { return l.Kind != pet.LineWish })
	inBed := s.view.Fox.State == pet.Asleep && s.view.Meadow.Knows(meadow.Den)
	s.framed(s.todaysPicture(inBed), clearingBox)
	for i, wish := range wishes {
		s.thought(wish, thoughtBox(i, len(wishes)))
	}
	if !s.scene(box{clearingBox.x, groundY - sceneHeight, clearingBox.w, sceneHeight}) && !inBed {
		s.liveFox()
	}
	s.petting()
	if !s.tell(captionBox) {
		s.plate(box{captionBox.x, captionBox.y + 16, captionBox.w, captionBox.h - 16}, widgets.Paper, 16)
		s.passage(s.howItIs(wishes), 16, widgets.Ink, box{captionBox.x + 10, captionBox.y + 18, captionBox.w - 20, captionBox.h - 20})
	}
	s.list(todo[len(wishes):], slices.ContainsFunc(wishes, pet.Line.Acts))
}

// todaysPicture is the clearing, or the part of the den in which the fox sleeps.
func (s *sheet) todaysPicture(inBed bool) vector.Picture {
	zoom := float64(clearingBox.h+2) / landscape.Height
	if !inBed {
		return shifted{landscape.Backdrop(s.view, scene.Mood(s.view.Fox)), zoom, -landscape.Height / 2, -landscape.Height / 2}
	}
	sleeper, half := room.AtEase(&s.view, room.Still), float64(clearingBox.w)/zoom/2
	return shifted{room.Whole(&s.view, sleeper), zoom, -min(max(sleeper.X, half), room.Width-half), -room.Height / 2}
}

// dropWhatIsOver takes down a caption once the fox is doing something else, and a guest once it has left.
func (s *sheet) dropWhatIsOver() {
	t := &s.today
	if _, playing := s.playing(); !playing && t.state != "" && t.state != s.view.Fox.State && (s.view.Fox.State != pet.Idle || s.told.refused) {
		s.told, t.caller = telling{}, meadow.Guest{}
	}
	if g, _ := landscape.GuestOn(t.caller.Spot, s.view.Meadow.Guests); g.ID != t.caller.ID {
		t.caller = meadow.Guest{}
	}
	t.state = s.view.Fox.State
}

// howItIs is the caption while no press has given another.
func (s *sheet) howItIs(wishes []pet.Line) string {
	v := s.view.Fox
	now := string(v.State)
	switch {
	case v.Paused:
		return words.Summary(v)
	case v.State == pet.Travelling:
		where, when := words.Away(v)
		return where + "\n" + when
	case v.State == pet.Idle && slices.ContainsFunc(wishes, pet.Line.Acts):
		now = "wishing"
	case v.State == pet.Idle && len(wishes) > 0:
		now = "content"
	}
	name := lang.With{"Name": v.Name}
	return cmp.Or(lang.Say("book.today.now."+now, name), lang.Say("news.now."+now, name), words.Summary(v))
}

// thoughtBox is the ith of n in the sky. Those at the sides hang lower.
func thoughtBox(i, n int) box {
	step, aside := min(372/float32(n), 166), float32(i)-float32(n-1)/2
	wide := min(step-6, 150)
	return box{leftMid + step*aside - wide/2, 48 + 8*max(aside, -aside), wide, 160}
}

func (s *sheet) thought(wish pet.Line, at box) {
	want, with := words.Wish(wish.ID, wish.With)
	for i, zoom := range []float64{0.9, 0.55} {
		along := 0.1 + 0.14*float32(i)
		s.picture(vector.Zoomed{Picture: art.Puff, Zoom: zoom}, at.midX()+along*(leftMid-at.midX()), at.y+at.h+13+13*float32(i))
	}
	s.picture(art.Thought{Width: float64(at.w + 6), Height: float64(at.h + 6)}, at.midX(), at.midY())
	s.picture(vector.Zoomed{Picture: show.Wish(wish.ID, wish.With), Zoom: 0.9}, at.midX(), at.y+46)
	label, style := lang.Sentences(want, with), widgets.Style{Size: 15, Ink: widgets.Ink, Tight: true}
	switch {
	case wish.Done:
		label, style.Ink = lang.Say("book.today.granted", lang.With{"Wish": want}), widgets.Teal
		s.doneMark(at.x+at.w-20, at.y+20)
	case s.refusedAt(at):
		want, style.Ink, style.Bold = s.told.title, widgets.Berry, true
	}
	if meadow.HoursTo(wish.With) > 0 && !wish.Done && !s.refusedAt(at) { // the player must know that this sends the fox away
		want, style.Ink = with, widgets.Berry
	}
	s.passageIn(style, want, box{at.x + 9, at.y + 84, at.w - 18, 64})
	s.chooseWithin(at, 40, label, func() {
		if !wish.Done {
			s.takeLine(core.Take(wish), at)
		} else if s.onStage == nil { // or the press was to cut a scene short
			s.replay(wish)
		}
	}).once = true
}

// replay shows a granted wish's scene again.
func (s *sheet) replay(wish pet.Line) {
	s.shows, s.today.caller = show.All([]meadow.Deed{{Kind: meadow.DeedWish, ID: wish.ID, With: wish.With}}, 0), meadow.Guest{}
	s.beginScene()
	s.told.title, _ = words.Wish(wish.ID, wish.With)
	s.book.draw()
}

func (s *sheet) doneMark(x, y float32) {
	s.plate(box{x - 15, y - 15, 30, 30}, widgets.Teal, 15)
	s.picture(vector.Zoomed{Picture: art.TickGlyph, Zoom: 1.3}, x, y)
}

func (s *sheet) refusedAt(at box) bool { return s.told.refused && s.today.taken == at }

// takeLine sends the command of the thought or row in a box.
func (s *sheet) takeLine(cmd core.Command, at box) {
	if s.sendLine(cmd, at) {
		s.book.draw()
	}
}

// sendLine is takeLine without the drawing. It reports whether the book is still open.
func (s *sheet) sendLine(cmd core.Command, at box) bool {
	s.today.taken, s.today.caller = at, meadow.Guest{}
	events := s.book.core.Send(cmd)
	open := s.hear(events)
	if _, playing := s.playing(); !playing {
		s.actOut(events)
	}
	return open
}

// actOut lets the fox in the picture answer a press that has no scene.
func (s *sheet) actOut(events []core.Event) {
	for _, e := range events {
		if kind := e.Fox.Kind; !s.view.Settings.ReducedMotion && (kind == pet.Refused || kind == pet.Petted || kind == pet.SetOff) {
			s.today.actor.Hear(e.Fox, s.book.view().Fox)
		}
	}
}

// foxX is where the fox stands.
func (s *sheet) foxX() float32 {
	if s.today.caller.ID != "" {
		return leftMid - besideGuest
	}
	return leftMid
}

// liveFox prints the fox as it is, and the guest that was just greeted.
func (s *sheet) liveFox() {
	a, x := s.today.actor, s.foxX()
	a.Calm = s.view.Settings.ReducedMotion
	within := image.Rect(0, 0, int(clearingBox.w), int(clearingBox.h)).Add(image.Pt(int(clearingBox.x-x), int(clearingBox.y-groundY)))
	picture := func() vector.Picture {
		now := a.Picture(s.book.view().Fox)
		if _, _, busy := a.Doing(); busy {
			return widgets.Fleeting{Picture: vector.Clipped{Picture: shifted{now, 1, a.X, 0}, Box: within}}
		}
		a.X = 0
		return vector.Clipped{Picture: now, Box: within}
	}
	sprite := s.picture(picture(), x, groundY)
	sprite.Description = words.Summary(s.view.Fox)
	s.eachBeat(func(int) {
		a.Beat(s.book.view().Fox)
		sprite.SetPicture(picture())
	})
	if g := s.today.caller; g.ID != "" {
		fit := fitted(guestPicture(g, "greet", 0), 150, 160, 1.2)
		fit.y = 0 // on its feet
		guest := s.picture(fit, leftMid+100, groundY)
		s.eachBeat(func(frame int) {
			fit.picture = guestPicture(g, "greet", frame)
			guest.SetPicture(fit)
		})
	}
}

// guestPicture is a frame of a visitor's pose. An elder only sits.
func guestPicture(g meadow.Guest, pose string, frame int) vector.Picture {
	if g.ID == meadow.ElderID {
		return fox.Pose{Look: scene.PastLook(g.Elder), Move: fox.Idle, Frame: frame % fox.Idle.Frames()}
	}
	return visitor(g.ID, pose).At(frame)
}

// petting lets the fox be stroked as in the toy. While a scene plays, a click on the picture only cuts that short.
func (s *sheet) petting() {
	stroke := func(spot pet.Spot) {
		if spot != "" && s.onStage == nil {
			s.actOut(s.book.core.Send(core.Pet(spot)))
		}
	}
	s.pointer(clearingBox, func(x, y float32, how activity.Pointing) {
		if how == activity.Pressed {
			stroke(s.today.actor.SpotAt(s.view.Fox, float64(x-s.foxX()), float64(y-groundY)))
		}
	})
	s.catch = func(action input.Action) bool {
		if action == input.Pet {
			stroke("head")
		}
		return action == input.Pet
	}
}
