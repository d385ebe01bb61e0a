package cabinet

import (
	"time"

	"fyne.io/fyne/v2"

	"foxling/assets/toy"
	"foxling/pet/games"
	"foxling/widgets"
	"foxling/widgets/input"
	"foxling/widgets/stage"
)

// Action is a real-time game.
type Action interface {
	stage.Show
	// Step takes one games.Step of time, on every screen of the game.
	Step(stage.Input)
	// Playing reports whether there is something to pause.
	Playing() bool
	// Pause is called only while Playing. The game offers the way back.
	Pause()
	// UnderWay reports whether there is a run that leaving would end, even if it stands still.
	UnderWay() bool
	// CloseCard goes back one page, and reports whether a card was up.
	CloseCard() bool
	// CardEndsRun reports whether the page that CloseCard goes back to lies outside the run.
	CardEndsRun() bool
	Result() games.Record
}

// OnTop is an Action with something that the corner buttons must not hide.
type OnTop interface{ DrawOnTop(*stage.Surface) }

// RealTime puts a game on the shared stage and clock. It pauses the game when
// the focus goes, and owns Esc, the menu key and the buttons in the top right corner.
func RealTime(c *Cabinet, field fyne.Size, look Look, game Action) Screen {
	r := &realTime{Action: game, cabinet: c, look: look, middle: games.Vec{X: float64(field.Width) / 2, Y: float64(field.Height) / 2}}
	r.stage, c.realTime = stage.New(c.Window, field, r), r
	return r
}

// A menu or a pause that has been left alone for livelySteps is drawn only every idleSteps.
const livelySteps, idleSteps = 120, 5

type realTime struct {
	Action
	cabinet  *Cabinet
	look     Look
	middle   games.Vec // of the field
	question Menu      // whether to end the run; empty unless it is asked
	stage    *stage.Stage
	clock    games.Clock
	pointer  games.Vec
	idle     int  // steps for which a menu or a pause has been left alone
	left     bool // the window has closed
	resting  bool // the last frame before the focus went has been drawn
}

func (r *realTime) Content() fyne.CanvasObject { return r.stage }

func (r *realTime) Close() {
	r.left = true
	r.cabinet.Report(r.Result())
}

func (r *realTime) Tick(passed time.Duration) {
	if r.stage.Away() && !r.cabinet.Demo {
		if !r.resting {
			r.Pause()
			r.stage.Redraw()
		}
		r.resting = true
		return
	}
	r.resting = false
	for range r.clock.Steps(passed) {
		in := r.stage.Input()
		touched := in.Moved || in.Clicked || len(in.Pressed) > 0
		r.pointer = games.Vec(in.Pointer)
		if r.asking() {
			if r.stepQuestion(in); touched {
				r.stage.Redraw()
			}
			if r.left {
				return
			}
			continue
		}
		if r.canPause() && (in.Has(input.Halt) || in.Pad && in.Has(input.Back)) { // B lies too near the thumb to end a run
			r.Pause()
			in.Pressed = nil
		}
		if r.goBack(&in); r.left || r.asking() {
			return
		}
		if r.clicked(&in, muteButton) {
			r.cabinet.ToggleMute()
		}
		if r.canPause() && (in.Has(input.Pause, input.Menu) || r.clicked(&in, pauseButton)) {
			r.Pause()
			in.Pressed = nil
		}
		r.Step(in)
		if r.idle++; r.Playing() || r.cabinet.Demo || touched {
			r.idle = 0
		}
		if r.idle < livelySteps || r.idle%idleSteps == 0 {
			r.stage.Redraw()
		}
	}
}

// goBack answers Esc and the corner's way out. Neither ends a run without asking.
func (r *realTime) goBack(in *stage.Input) {
	switch back := in.Has(input.Back); {
	case back && r.runAtStake() && r.CardEndsRun():
		r.ask(func() { r.CloseCard() })
	case back && !r.cabinet.Demo && r.CloseCard():
	case back || r.clicked(in, leaveButton):
		r.cabinet.EndRun(r.cabinet.Leave)
	}
}

func (r *realTime) canPause() bool { return r.Playing() && !r.cabinet.Demo && !r.asking() }

func (r *realTime) Pause() {
	if r.canPause() {
		r.Action.Pause()
	}
	r.resting = false // so that the pause is drawn
}

// The corner buttons, counted from the right.
const (
	leaveButton = iota
	muteButton
	pauseButton
)

func (r *realTime) corner(button int) games.Box {
	return games.Around(games.Vec{X: 2*r.middle.X - 28 - 40*float64(button), Y: 28}, 34, 34)
}

// clicked takes a click on a corner button out of the input.
func (r *realTime) clicked(in *stage.Input, button int) bool {
	hit := in.Clicked && r.corner(button).Holds(r.pointer)
	in.Clicked = in.Clicked && !hit
	return hit
}

func (r *realTime) Draw(s *stage.Surface) {
	if r.Action.Draw(s); r.asking() {
		r.drawQuestion(s)
		return
	}
	glyphs := []toy.Glyph{leaveButton: toy.CloseGlyph, muteButton: toy.SoundGlyph, pauseButton: toy.PauseGlyph}
	if r.cabinet.Muted() {
		glyphs[muteButton] = toy.MutedGlyph
	}
	if !r.canPause() {
		glyphs = glyphs[:pauseButton]
	}
	for button, glyph := range glyphs {
		box, opacity := r.corner(button), 0.7
		if box.Holds(r.pointer) {
			opacity = 1
		}
		r.look.Fill(s, box, widgets.Faded(r.look.Panel, opacity))
		s.Draw(widgets.Inked(glyph, r.look.Text.Colour), box.Centre().X, box.Centre().Y)
	}
	if top, ok := r.Action.(OnTop); ok {
		top.DrawOnTop(s)
	}
}
