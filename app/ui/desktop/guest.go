package desktop

import (
	"image"
	"time"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/scene"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/pet/roam"
)

const (
	guestZoom     = 0.68 // as in the scenes that it shares with the fox
	stirsOneIn    = 5    // of its loops; it holds still through the others
	speakingBeats = 60
)

// guest is a visitor that has come out in person, or the friend who minds the place during a trip.
type guest struct {
	*prop
	meadow.Guest
	frame     int // since it came, or began to leave
	leaving   bool
	spokeFrom int         // the frame at which it was clicked; 0 if it has not been
	said      meadow.Deed // that greeting
}

func newGuest(f *Fox, window *platform.Overlay) *guest {
	g := &guest{prop: f.newProp(window, standingRoom)}
	g.rightClicked = f.openMenu
	g.clicked = g.answerClick
	return g
}

// answerClick opens the book at what the guest has come for, or else has it speak.
func (g *guest) answerClick() {
	f, y := g.fox, g.fox.core.View().Meadow
	switch {
	case g.Spot == roam.Minding:
		g.spokeFrom = g.frame
	case y.Calling(g.ID):
		f.menu.stack.Meet(g.ID)
	default:
		for _, d := range core.Deeds(f.core.Send(core.Greet(g.Spot))) {
			if d.Kind == meadow.DeedGreet {
				g.spokeFrom, g.said = g.frame, d
			}
		}
	}
}

func (g *guest) beat(passed time.Duration, v core.View) {
	f, puff := g.fox, cast.Drawing{Kind: cast.Desk, ID: "puff", Pose: "scene"}
	now, out := f.body.Host(passed, v.Fox, &v.Meadow)
	out = out && !f.actor.Journeying()
	switch g.frame++; {
	case g.body == nil && out:
		g.Guest, g.frame, g.leaving, g.spokeFrom = now, 0, false, 0
		g.makeRoom()
		g.bringOut()
		f.body.Receive(f.situation())
	case g.body == nil:
		return
	case g.leaving && g.frame >= puff.Frames():
		g.body = nil
		return
	case g.leaving:
	case out && roam.SameGuest(now, g.Guest):
		g.Guest = now
	default:
		g.frame, g.leaving, g.spokeFrom = 0, true, 0
	}
	scale := f.actor.SceneScale(v.Fox)
	switch step, _, _ := f.actor.Doing(); {
	case step.Show.Subject == cast.Visitor.Idle(g.ID) && step.Show.Drawing.Kind == cast.Desk:
		g.picture = nil
	case g.frame < puff.Frames() && !v.Settings.ReducedMotion:
		g.picture = vector.Fleeting{Picture: vector.Zoomed{Picture: fox.Scene{Drawing: puff.At(g.frame)}, Zoom: guestZoom * scale}}
	case meadow.IsFox(g.ID):
		g.picture = g.figure()
	default:
		g.picture = vector.Zoomed{Picture: g.figure(), Zoom: guestZoom * scale}
	}
}

// makeRoom gives a fox, which is drawn at its own size, a window as large as a walker's.
func (g *guest) makeRoom() {
	room := standingRoom
	if meadow.IsFox(g.ID) {
		room = image.Rect(0, 0, windowWidth, windowHeight).Sub(image.Pt(originX, originY))
	}
	if room != g.room {
		g.hide()
		g.room, g.kit = room, nil
	}
}

func (g *guest) figure() vector.Picture {
	pose, frame := "idle", 0
	if g.speaking() {
		pose = "greet"
	}
	if g.stirring() && !g.fox.core.View().Settings.ReducedMotion {
		frame = g.frame
	}
	return scene.Guest(g.Guest, pose, frame)
}

func (g *guest) speaking() bool {
	return g.body != nil && g.spokeFrom > 0 && g.frame-g.spokeFrom < speakingBeats
}

// stirring reports whether its picture changes from beat to beat.
func (g *guest) stirring() bool {
	if g.body == nil {
		return false
	}
	loop := fox.Idle.Frames()
	if !meadow.IsFox(g.ID) {
		loop = cast.Visitor.Idle(g.ID).Frames()
	}
	return g.speaking() || g.frame/loop%stirsOneIn == 0
}

// words are what it says when it is clicked.
func (g *guest) words(foxName string) string {
	if g.Spot == roam.Minding {
		return lang.Say("company.minding", lang.With{"Guest": words.Guest(g.Guest), "Name": foxName})
	}
	_, line := words.Deed(g.said, "", foxName)
	return line
}
