package book

import (
	"slices"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// The room that a scene needs about its origin, which is at the middle of the bottom edge.
const sceneWidth, sceneHeight = 330, 245

// shortestScene is in beats. It leaves time to read one caption before the next.
const shortestScene = 36

// performance is what the last press on a page brought about.
type performance struct {
	shows  []show.Show // the one that plays, and those to come
	played int         // beats of the first
	told   telling     // it stays once they are over
}

// telling is the caption of a deed, or why the fox would not.
type telling struct {
	title, line string
	refused     bool
}

// send carries out a command, begins the scenes of its deeds, and draws the page again. If it has
// begun an activity, which is played in the toy, the book closes.
func (s *sheet) send(cmd core.Command) {
	if s.hear(s.book.core.Send(cmd)) {
		s.book.draw()
	}
}

// deedCues are for the deeds that have no scene to bring its own sounds.
var deedCues = map[meadow.DeedKind]score.Cue{meadow.DeedGreet: "year/greet", meadow.DeedTidy: "year/place", meadow.DeedWear: "year/place"}

// hear is send without the command and the drawing. It reports whether the book is still open.
func (s *sheet) hear(events []core.Event) bool {
	b := s.book
	if b.printer != nil && slices.ContainsFunc(events, func(e core.Event) bool { return e.Fox.Kind == pet.Began }) {
		b.window.Close()
	}
	if b.printer == nil {
		return false
	}
	deeds := core.Deeds(events)
	b.presses++
	s.shows, s.played, s.told = append(show.All(deeds, b.presses+s.view.Meadow.Date.YearDay()), s.shows...), 0, telling{}
	switch why := core.Refused(events); {
	case why != "":
		s.told = telling{title: words.Refusal(why), refused: true}
	case len(s.shows) > 0:
		s.beginScene()
	case len(deeds) > 0:
		last := deeds[len(deeds)-1]
		if s.told = s.tellingOf(last, ""); deedCues[last.Kind] != "" {
			b.speaker.Play(deedCues[last.Kind])
		}
	}
	return true
}

func (s *sheet) tellingOf(d meadow.Deed, scene string) (t telling) {
	t.title, t.line = words.Deed(d, scene, s.view.Fox.Name)
	return t
}

// greet greets a guest, who says hello unless it has something better to say, and draws the page again.
func (s *sheet) greet(g meadow.Guest) {
	s.hear(s.book.core.Send(core.Greet(g.Spot)))
	if g.Greeted {
		s.book.speaker.Play("year/greet")
	}
	if s.told.line == "" {
		s.told.title, s.told.line = words.Hello(g)
	}
	s.book.draw()
}

func (s *sheet) beginScene() {
	if s.played = 0; len(s.shows) > 0 {
		s.told = s.tellingOf(s.shows[0].Deed, s.shows[0].Drawing.ID)
		s.soundScene()
	}
}

func (s *sheet) soundScene() {
	if now := s.shows[0]; s.played < now.Frames() {
		if cue := now.At(fox.Look{}, s.played).Sound(); cue != "" {
			s.book.speaker.Play(score.Cue(cue))
		}
	}
}

// cutShort drops the scenes, but for a gift of the fox's that the player has yet to see. It reports whether there were any.
func (s *sheet) cutShort() bool {
	if len(s.shows) == 0 {
		return false
	}
	s.shows = slices.DeleteFunc(s.shows[1:], func(next show.Show) bool { return next.Deed.Kind != meadow.DeedThanks })
	s.beginScene()
	return true
}

// playing returns the scene that is under way, if there is one.
func (s *sheet) playing() (show.Show, bool) {
	if len(s.shows) == 0 {
		return show.Show{}, false
	}
	return s.shows[0], true
}

// sceneNow is the frame to show. There must be a scene.
func (s *sheet) sceneNow() fox.Scene {
	now, look := s.shows[0], scene.Seen(s.view.Fox)
	if s.view.Settings.ReducedMotion {
		return now.Still(look)
	}
	return now.At(look, min(s.played, now.Frames()-1))
}

// scene prints the one that is under way, as large as fits a box and standing on its bottom edge. It reports whether there is one.
func (s *sheet) scene(at box) bool {
	if _, is := s.playing(); !is {
		return false
	}
	sprite, zoom := s.picture(nil, at.midX(), at.y+at.h), float64(min(at.w/sceneWidth, at.h/sceneHeight))
	s.onStage = func(frame fox.Scene) {
		sprite.SetPicture(widgets.Fleeting{Picture: vector.Zoomed{Picture: frame, Zoom: zoom}})
	}
	s.onStage(s.sceneNow())
	return true
}

// tell prints the caption of the last press, and reports whether there is one. A box under 50 high has it on one line.
func (s *sheet) tell(at box) bool {
	t, ink := s.told, widgets.Teal
	if t.title == "" && t.line == "" {
		return false
	}
	if t.refused {
		ink = widgets.Berry
	}
	s.plate(at, widgets.Cream, min(at.h/2, 16))
	within := box{at.x + 10, at.y + 2, at.w - 20, at.h - 4}
	switch bold := (widgets.Style{Size: 17, Ink: ink, Bold: true}); {
	case t.line == "":
		s.passageIn(bold, t.title, within)
	case t.title == "" || at.h < 50:
		s.passage(t.line, 17, widgets.Ink, within)
	default:
		s.stack(within, s.Passage(bold, within.w, 25).Set(t.title), s.Within(t.line, 16, within.w, within.h-25, widgets.Ink))
	}
	return true
}

// perform moves the top page's scenes on by a beat.
func (b *Book) perform() {
	s := b.sheet
	now, is := s.playing()
	if !is {
		return
	}
	if s.played++; s.played >= max(now.Frames(), shortestScene) {
		s.shows = s.shows[1:]
		s.beginScene()
		b.draw()
	} else if s.soundScene(); s.onStage != nil {
		s.onStage(s.sceneNow())
	}
}
