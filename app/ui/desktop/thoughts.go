package desktop

import (
	"image"
	"math"
	"time"

	"foxling/app/core"
	"foxling/app/scene/actor"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/roam"
)

var needThoughts = map[pet.State]string{pet.Hungry: "fish", pet.Pooped: "poop"}

// mind is the fox's thinker, and what that last had in mind.
type mind struct {
	*roam.Thinker
	now roam.Thought
}

func (f *Fox) thinkingOf() roam.Mind {
	v := f.core.View()
	knowsWishes := v.Meadow.Knows(meadow.Wishes)
	return roam.Mind{Fox: v.Fox, Season: v.Meadow.Season, Wishes: func() []meadow.Wanted {
		if !knowsWishes {
			return nil
		}
		return f.core.Wishes()
	}}
}

func (f *Fox) think(passed time.Duration) {
	_, posted := f.cardInMind()
	f.mind.now = f.mind.Pass(passed, f.body, f.actor.Sitting() && !posted, f.thinkingOf())
}

// thoughtPicture is the bubble over the fox, or nil.
func (f *Fox) thoughtPicture(v core.View) vector.Picture {
	bubble := fox.Thought{Frame: f.frameOf(fox.ThoughtFrames)}
	_, posted := f.cardInMind()
	switch wish := f.wishInMind(); {
	case !f.body.Standing(), f.actor.Performing():
		return nil
	case v.Fox.Paused:
		bubble.Need = "pause"
	case showsNeed(v.Fox):
		bubble.Need = needThoughts[v.Fox.State]
	case posted:
		return thought{bubble, fox.Postcard{}}
	case f.mind.now.Musing != nil:
		subject, _ := cast.InSlot(f.mind.now.Musing.Picture + " idle")
		return thought{bubble, subject}
	case wish.ID != "":
		return show.Thought{ID: wish.ID, Subject: wish.Subject, Frame: bubble.Frame}
	default:
		return nil
	}
	return bubble
}

// thoughtPlace is the bubble's middle from the fox's origin, moved in as far as it takes to be whole on the screen.
func (f *Fox) thoughtPlace() image.Point {
	middle, reach := f.body.Feet().Add(f.span(thoughtX, thoughtY)), f.span(thoughtReach, thoughtReach)
	box := image.Rectangle{middle.Sub(reach), middle.Add(reach)}
	moved := f.body.Monitor().Confine(box).Min.Sub(box.Min)
	return image.Pt(thoughtX+int(float64(moved.X)/f.body.Unit), thoughtY+int(float64(moved.Y)/f.body.Unit))
}

// words are those for the caption, and the part of the screen that it must leave to their speaker. They are "" if nobody has any.
func (f *Fox) words(v core.View) (said string, speaker image.Rectangle) {
	step, frame, _ := f.actor.Doing()
	_, posted := f.cardInMind()
	switch now := f.mind.now; {
	case f.popupOpen() || f.actor.Performing():
	case f.guest.speaking():
		return f.guest.words(v.Fox.Name), f.guest.body.Box().Add(f.span(0, -15))
	case step.Move == actor.Posing && step.Show.Drawing.ID == "break_time" && step.Show.Drawing.Pose == "scene" && frame < 2*speakingBeats:
		said = lang.Say("company.break")
	case posted:
	case now.Musing != nil:
		said = lang.Say("musing." + now.Musing.ID)
	case now.Wish.ID != "":
		said, _ = words.Wish(now.Wish.ID, now.Wish.Subject)
	}
	bubble := image.Rectangle{f.span(-thoughtReach, -thoughtReach-14), f.span(thoughtReach, thoughtReach)}
	return said, f.body.Box().Union(bubble.Add(f.body.Feet().Add(f.span(thoughtX, thoughtY))))
}

func showsNeed(v pet.View) bool { return v.State.Needy() && !v.Resting }

// wishInMind is the one that the fox thinks of by itself, or all the while that it is pointed at. Its ID is "" if there is none.
func (f *Fox) wishInMind() meadow.Wanted {
	switch now := f.mind.now; {
	case f.actor.Performing() || now.Musing != nil || !f.body.AtLeisure():
	case now.Wish.ID != "":
		return now.Wish
	case f.pointed():
		return f.mind.Wish(f.thinkingOf())
	}
	return meadow.Wanted{}
}

// cardInMind is a postcard that the fox has not shown yet.
func (f *Fox) cardInMind() (meadow.Card, bool) {
	card, unread := f.core.Unread()
	return card, unread && f.body.AtLeisure() && !f.actor.Journeying()
}

// thought is a bubble with a picture in it, which rocks.
type thought struct {
	bubble  fox.Thought
	subject vector.Picture
}

func (t thought) Paint(pen vector.Pen) {
	t.bubble.Paint(pen)
	sway := math.Sin(2 * math.Pi * float64(t.bubble.Frame) / fox.ThoughtFrames)
	cast.Fitted{Picture: t.subject, Width: 84, Height: 68, Most: 3}.Paint(pen.Move(0, 3*sway-2).Turn(4 * sway))
}
