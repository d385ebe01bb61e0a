package book

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"time"

	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/app/scene/landscape"
	"foxling/app/scene/room"
	"foxling/app/words"
	art "foxling/assets/book"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// Today's left page is one picture of the meadow: the wishes are in its sky, and the caption on its foreground.
var (
	clearingBox = box{50, 42, 380, 480}
	captionBox  = box{60, 436, 360, 78}
)

// titleHeight is that of a caption with only a title.
const titleHeight = 46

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
	again  func(*sheet) // a press that waits for the end of a meal, or nil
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
	s.beat = s.pressAgain
	caption := captionBox
	if s.beforePunchline() { // one line, clear of what the scene has on the ground
		caption.y, caption.h = caption.y+caption.h-titleHeight, titleHeight
	}
	if !s.tell(caption) {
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
	v, middle := s.view, min(max(sleeper.X, half), room.Width-half)
	v.Meadow.Room = withFewPostcards(v.Meadow.Room, image.Rect(int(middle-half), 0, int(middle+half), room.Height))
	return shifted{room.Whole(&v, sleeper), zoom, -middle, -room.Height / 2}
}

// withFewPostcards keeps only the foremost of those in a part of the den, as many as can be painted at once.
func withFewPostcards(r meadow.Room, part image.Rectangle) meadow.Room {
	kept := 0
	for _, p := range slices.Backward(r.Placed) {
		switch {
		case !strings.HasPrefix(p.ID, meadow.FramedPostcard):
		case kept < postcardsInABeat && p.Box().Overlaps(part):
			kept++
		default:
			r = r.Without(p.ID)
		}
	}
	return r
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

func (s *sheet) doneMark(x, y float32) {
	s.plate(box{x - 15, y - 15, 30, 30}, widgets.Teal, 15)
	s.picture(vector.Zoomed{Picture: art.TickGlyph, Zoom: 1.3}, x, y)
}
