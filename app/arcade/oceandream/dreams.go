package oceandream

import (
	"fmt"
	"math"

	"foxling/app/arcade/cabinet"
	"foxling/assets/fish"
	"foxling/assets/sea"
	"foxling/assets/vector"
	"foxling/pet/play"
	"foxling/pet/play/ocean"
	"foxling/widgets"
	"foxling/widgets/stage"
)

var centre = play.Vec{X: ocean.Width / 2, Y: ocean.Height / 2}

var dreams = [ocean.Dreams]struct{ title, blurb string }{
	ocean.Pond:  {"Lily Pond", "Calm water, and plenty to eat"},
	ocean.River: {"Rushing River", "A current carries everyone along"},
	ocean.Reef:  {"Coral Reef", "Quick shoals, and quick hunters"},
	ocean.Lake:  {"Winter Lake", "Little to eat under the ice"},
	ocean.Moon:  {"Moon Sea", "Where the giants swim"},
}

// showDreams opens the first screen with one dream marked.
func (s *screen) showDreams(marked ocean.Dream) {
	s.Report(s.game.Result())
	s.game.Leave()
	menu := cabinet.Menu{Marked: int(marked)}
	for d := range ocean.Dream(ocean.Dreams) {
		box := play.Around(play.Vec{X: centre.X + 180*float64(d-2), Y: 272}, 164, 168)
		menu.Buttons = append(menu.Buttons, cabinet.Button{Box: box, Do: func() {
			if s.isOpen(d) {
				s.start(d)
			} else {
				s.Speaker.Play("toy/refuse")
			}
		}})
	}
	s.Enter("ocean/menu", menu)
}

func (s *screen) isOpen(d ocean.Dream) bool { return int(d) < ocean.Unlocked(s.Record) }

func (s *screen) drawDreams(surface *stage.Surface) {
	marked := ocean.Dream(s.Menu.Marked)
	s.drawWater(surface, marked)
	s.drawWeeds(surface, marked)
	bob := math.Sin(2 * s.Seconds)
	surface.DrawPosed(looping(fish.Swim, 12*s.Seconds), stage.Pose{At: stage.Point{X: 250, Y: 98 + 6*bob}, ScaleX: 1.25, ScaleY: 1.25, Turn: 0.08 * math.Cos(2*s.Seconds)})
	surface.Text("Ocean Dream", centre.X+50, 82, onWater.Sized(62))
	surface.Text("The fox dreams that it is a fish, and it is hungry", centre.X+50, 136, onWater)

	s.Menu.Draw(surface, look)
	for i, b := range s.Menu.Buttons {
		s.drawDream(surface, ocean.Dream(i), b.Box)
	}
	about := dreams[marked].blurb + ". Click or press Enter to dive in."
	if !s.isOpen(marked) {
		about = "Earn two stars in " + dreams[marked-1].title + " to dream of this"
	}
	surface.Text(about, centre.X, 386, onWater)
	drawHowToPlay(surface, play.Around(play.Vec{X: centre.X, Y: 496}, 884, 160))
}

func (s *screen) drawDream(surface *stage.Surface, d ocean.Dream, box play.Box) {
	x, top := box.Centre().X, box.Min.Y
	look.Fill(surface, box, widgets.Paper)
	surface.Draw(vector.Framed{Picture: thumbnail{d, 152}, Width: 152, Height: 94, Radius: 15}, x, top+53)
	surface.Text(dreams[d].title, x, top+119, look.Text.Sized(17).Centred())
	if !s.isOpen(d) {
		surface.Plate(x-76, top+6, 152, 94, 15, widgets.Faded(widgets.Ink, 0.55))
		surface.Text("z Z z", x, top+53, onWater.Sized(28))
		surface.Text("Not dreamt yet", x, top+146, look.Text.Sized(14).In(widgets.Bark).Centred())
		return
	}
	level := s.Record.Levels[d.String()]
	look.Stars(surface, play.Vec{X: x - 42, Y: top + 146}, 18, level.Stars)
	surface.Text(fmt.Sprintf("Best %d", level.Best), x+32, top+146, look.Text.Sized(14).In(widgets.Bark).Centred())
}

func drawHowToPlay(surface *stage.Surface, box play.Box) {
	look.Card(surface, box)
	plain := look.Text.Sized(15).In(widgets.Bark)
	for i, line := range [][2]string{
		{"Swim", "Follow the pointer, or use the arrows or WASD"},
		{"Pounce", "Click or Space: leap, and land on a bigger fish"},
		{"Cost", "A leap costs a little size, so make it count"},
		{"Keys", "P pauses, M mutes, Esc goes back to the fox"},
	} {
		y := box.Min.Y + 29 + 34*float64(i)
		surface.Text(line[0], box.Min.X+26, y, look.Text.In(widgets.Teal))
		surface.Text(line[1], box.Min.X+100, y, plain)
	}
	for i, meaning := range [...]string{
		fish.Edible:    "Smaller: eat it and grow",
		fish.Harmless:  "About your size: nobody gets eaten",
		fish.Catchable: "It can eat you, but a pounce takes it",
		fish.Deadly:    "Too big even for a pounce: flee",
	} {
		y := box.Min.Y + 29 + 34*float64(i)
		surface.Draw(vector.Zoomed{Picture: fish.Mark(i), Zoom: 1.5}, box.Min.X+530, y)
		surface.Text(meaning, box.Min.X+556, y, plain)
	}
}

// thumbnail is a dream's scene at a width, about its centre.
type thumbnail struct {
	dream ocean.Dream
	width float64
}

func (t thumbnail) Paint(pen vector.Pen) {
	zoom := t.width / ocean.Width
	sea.Scene{Dream: int(t.dream)}.Paint(pen.Zoom(zoom).Move(-centre.X, -centre.Y))
}

type poster struct{}

func (poster) Paint(pen vector.Pen) {
	thumbnail{ocean.Reef, 96}.Paint(pen)
	fish.Fox{}.Paint(pen.Move(-2, 4).Turn(-8).Zoom(0.5))
	fish.Other{Species: fish.Of(int(ocean.Reef), 8, 0), Face: fish.Scared}.Paint(pen.Move(36, -12).Zoom(0.18))
}
