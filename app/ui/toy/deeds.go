package toy

import (
	"slices"

	"foxling/app/core"
	"foxling/app/scene/actor"
	"foxling/app/scene/landscape"
	"foxling/app/scene/show"
	"foxling/app/ui/controls"
	"foxling/app/words"
	"foxling/pet"
	"foxling/pet/meadow"
)

// captionFrames before a scene's end its caption appears, so that it covers nothing and spoils nothing.
const captionFrames = 10

// showDeeds plays what one press has brought about. The book plays those that were done there.
func (t *Toy) showDeeds(events []core.Event, v core.View) {
	deeds := core.Deeds(events)
	if core.Refused(events) == pet.Full && t.activity == nil && !t.pages.InBook() {
		t.fox.Perform([]show.Show{show.Full(append(v.Meadow.Pantry.Treats(), "")[0])}, v.Fox, false)
	}
	if len(deeds) == 0 || !t.inSight() || t.pages.InBook() {
		return
	}
	t.fox.update(v)
	t.presses++
	for _, d := range deeds {
		switch spot := slices.Index(v.Meadow.Out[:], d.ID); {
		case d.Kind == meadow.DeedTidy, d.Kind == meadow.DeedGreet:
			t.screen.sayAtLength(words.Deed(d, "", v.Fox.Name))
		case d.Kind != meadow.DeedPlay || spot < 0:
		case t.fox.inThing() && t.fox.use.spot == spot:
			t.fox.joinIn()
			return
		default:
			if _, taken := landscape.GuestOn(spot, v.Meadow.Guests); !taken {
				t.fox.useThing(spot, v.Fox, true)
				return
			}
		}
	}
	shows := show.All(deeds, t.presses)
	if len(shows) == 0 || t.inDen && deeds[0].Kind == meadow.DeedUse { // the den plays that itself
		return
	}
	if t.fox.Perform(shows, v.Fox, core.Answered(events)); shows[0].Deed.Kind == meadow.DeedPick && v.Fox.State != pet.Idle {
		t.screen.sayAtLength("", words.Name(shows[0].Deed.ID)) // in place of its help
	}
}

// captionScene clears the screen as a scene begins, and gives it its words as it ends.
func (s *screen) captionScene(v pet.View) {
	step, frame, _ := s.fox.Doing()
	switch {
	case step.Move != actor.Performing || s.fox.inThing():
	case frame == step.Frames-captionFrames:
		s.sayAtLength(words.Deed(step.Show.Deed, step.Show.Drawing.ID, v.Name))
	case frame == 1 && step.Show.Deed.Kind == meadow.DeedWish:
		title, _ := words.Deed(step.Show.Deed, "", v.Name)
		s.say(title, "", controls.RemarkBeats*2/3)
	case frame == 1:
		s.remarkLeft = min(s.remarkLeft, controls.RemarkBeats)
	}
}

// introduce has the fox show the player a part of the game, at its next quiet moment.
func (s *screen) introduce(f meadow.Feature, v pet.View) {
	title, text := words.Feature(f, v.Name)
	s.queued[s.fox.Introduce(f)] = remark{title: title, hint: text, long: true}
	s.fox.denward = f == meadow.Garden || f == meadow.Den
}
