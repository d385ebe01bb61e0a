package book

import (
	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// The drawings that the family's pages lay over a scene. Each loops.
var (
	risingHearts = cast.Prop.Idle("hearts")
	twinkles     = cast.Prop.Idle("twinkles")
)

// figure is a picture at each beat.
type figure func(beat int) vector.Picture

// atEase is a fox that sits and blinks, in its own time.
func atEase(p meadow.Portrait) figure {
	const blinkEvery = 48
	look := scene.PastLook(p)
	return func(beat int) vector.Picture {
		pose := fox.Pose{Look: look, Move: fox.Idle, Frame: (beat + p.Genes.Tag()) % fox.Idle.Frames()}
		if blink := (beat+p.Genes.Tag())%blinkEvery - blinkEvery/2; beat > 0 && blink >= 0 && blink < 3 {
			pose.Lids = [...]fox.Lids{fox.Half, fox.Shut, fox.Half}[blink]
		}
		return pose
	}
}

// repeating is a move that loops.
func repeating(look fox.Look, move fox.Move) figure {
	return func(beat int) vector.Picture { return fox.Pose{Look: look, Move: move, Frame: beat % move.Frames()} }
}

func looping(d cast.Drawing) figure { return func(beat int) vector.Picture { return d.At(beat) } }

// after has a fox make a move once, while played counts through its frames, and be the figure otherwise.
func (f figure) after(p meadow.Portrait, move fox.Move, played func() int) figure {
	return func(beat int) vector.Picture {
		if frame := played(); frame > 0 && frame < move.Frames() {
			return fox.Pose{Look: scene.PastLook(p), Move: move, Frame: frame}
		}
		return f(beat)
	}
}

// mirrored turns a fox's tail to the left.
func (f figure) mirrored() figure {
	return func(beat int) vector.Picture { return vector.Mirrored{Picture: f(beat), Mirror: true} }
}

// enact prints a figure with its origin at x, y, and moves it at each beat.
func (s *sheet) enact(f figure, x, y float32, zoom float64) *widgets.Sprite {
	first := s.book.beats
	if s.view.Settings.ReducedMotion {
		first = 0
	}
	sprite := s.picture(vector.Zoomed{Picture: f(first), Zoom: zoom}, x, y)
	s.eachBeat(func(beat int) { sprite.SetPicture(vector.Zoomed{Picture: f(beat), Zoom: zoom}) })
	return sprite
}

// enactAbout is enact for a fox that has its tail and all about x. An elder's are to both sides already.
func (s *sheet) enactAbout(p meadow.Portrait, f figure, x, y float32, zoom float64) {
	const halfATail = 24
	if p.Stage != string(pet.Elder) {
		x -= halfATail * float32(zoom)
	}
	s.enact(f, x, y, zoom).Description = p.Name
}

// sinceMarked counts the beats for which a choice has had the mark, and is 0 while it has not.
func (s *sheet) sinceMarked(c *choice) func() int {
	return func() int {
		if s.moving != c {
			return 0
		}
		return s.frame
	}
}

// vistaBox lies across both pages, and foxes sit in it at vistaGround.
var vistaBox = box{50, 72, 800, 364}

const vistaGround = 372

// vista prints the middle of the meadow as it is now, with nothing in it.
func (s *sheet) vista() {
	s.framed(shifted{landscape.Now(s.view).Wide, 1, -landscape.Width / 2, -landscape.Height / 2}, vistaBox)
}

// homeland prints the place where a fox lives, or for "" the meadow, cut to a box that is no higher than it is wide.
func (s *sheet) homeland(place string, at box) {
	cards := meadow.CardsOf(place)
	if len(cards) == 0 {
		s.scenery(at, scene.Mood(s.view.Fox))
		return
	}
	empty := cast.Drawing{Kind: cast.Postcard, ID: cards[0], Pose: "card"}
	s.framed(shifted{empty, float64(max((at.h+2)/landscape.CardHeight, (at.w+2)/landscape.CardWidth)), -landscape.CardWidth / 2, -landscape.CardHeight / 2}, at)
}

// underVista prints a title and a line below the vista.
func (s *sheet) underVista(title, line string) {
	s.bold(title, 26, widgets.Ink, box{60, 446, 780, 36})
	s.passage(line, 19, widgets.Bark, box{60, 480, 780, 46})
}

// wideButton is the one way on from a scene.
var wideButton = box{570, footerY, 280, 32}

// playFor counts a scene's beats in played up to its length, and calls each after every one. With reduced motion it is over at once.
func (s *sheet) playFor(played *int, length int, each func()) {
	if s.view.Settings.ReducedMotion {
		*played = length
	}
	s.beat = func() {
		if *played < length {
			*played++
			each()
		}
	}
}
