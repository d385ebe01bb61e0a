package book

import (
	"slices"

	"foxling/app/core"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/score"
	"foxling/pet"
	"foxling/pet/meadow"
)

// shortestScene is in beats. It leaves time to read one caption before the next.
const shortestScene = 36

// punchlineBeats before the end of a wish's scene its line appears.
const punchlineBeats = 24

// beforePunchline reports whether a wish's scene has yet to come to the joke that its line ends.
func (s *sheet) beforePunchline() bool {
	now, is := s.playing()
	return is && now.Deed.Kind == meadow.DeedWish && s.played < now.Frames()-punchlineBeats && !s.view.Settings.ReducedMotion
}

// performance is what the last press on a page brought about.
type performance struct {
	shows  []show.Show // the one that plays, and those to come
	played int         // beats of the first
	told   telling     // it stays once they are over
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
	all, present := show.All(deeds, b.presses+s.view.Meadow.Date.YearDay()), takesPart(b.view().Fox)
	shown := slices.DeleteFunc(slices.Clone(all), func(each show.Show) bool { return !present && needsTheFox(each) })
	s.shows, s.played, s.told = append(shown, s.shows...), 0, telling{}
	switch why := core.Refused(events); {
	case why != "":
		s.told = telling{title: words.Refusal(why), refused: true}
	case len(s.shows) > 0:
		s.beginScene()
	case len(all) > 0:
		s.told = s.tellingOf(all[0].Deed, "")
	case len(deeds) > 0:
		last := deeds[len(deeds)-1]
		if s.told = s.tellingOf(last, ""); deedCues[last.Kind] != "" {
			b.speaker.Play(deedCues[last.Kind])
		}
	}
	return true
}

// takesPart reports whether the fox is there to act in a scene.
func takesPart(v pet.View) bool {
	return v.Alive && v.State != pet.Asleep && v.State != pet.Travelling
}

// needsTheFox holds for all but a muddle, which is eaten without it, and a wish or a gift, which may come as it sets off.
func needsTheFox(s show.Show) bool { return s.Deed.Kind != meadow.DeedMuddle && !isThanks(s.Deed) }

// isThanks reports whether a deed is the fox's answer to a wish that was granted: its delight, or a gift.
func isThanks(d meadow.Deed) bool { return d.Kind == meadow.DeedWish || d.Kind == meadow.DeedThanks }

// hearThanks is hear for a press that has an answer of its own. It plays only a wish that the press has granted, and a gift.
func (s *sheet) hearThanks(events []core.Event) {
	if thanks := slices.DeleteFunc(slices.Clone(events), func(e core.Event) bool { return e.Kind != core.DeedDone || !isThanks(e.Deed) }); len(thanks) > 0 {
		s.hear(thanks)
	}
}

// gifts are the scenes of the fox's gifts that have not had their time on the page.
func (p *performance) gifts() (owed []show.Show) {
	for i, each := range p.shows {
		if each.Deed.Kind == meadow.DeedThanks && (i > 0 || p.played < shortestScene) {
			owed = append(owed, each)
		}
	}
	return owed
}

// followScenes drops those of a fox that is gone, and captions one that has come from another page or language.
func (s *sheet) followScenes() {
	if !s.view.HasMeadow || !s.view.Fox.Alive {
		s.shows = nil
	}
	if now, is := s.playing(); is && s.told == (telling{}) {
		s.told = s.tellingOf(now.Deed, now.Drawing.ID)
	}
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

// perform moves the top page's scenes on by a beat.
func (b *Book) perform() {
	s := b.sheet
	now, is := s.playing()
	if !is {
		return
	}
	waiting := s.beforePunchline()
	if s.played++; s.played >= max(now.Frames(), shortestScene) {
		s.shows = s.shows[1:]
		s.beginScene()
		b.draw()
		return
	}
	if s.soundScene(); waiting && !s.beforePunchline() {
		b.draw()
	} else if s.onStage != nil {
		s.onStage(s.sceneNow())
	}
}
