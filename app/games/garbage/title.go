package garbage

import (
	"fmt"
	"slices"
	"strconv"

	"foxling/app/games/cabinet"
	art "foxling/assets/games/garbage"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/garbage"
	"foxling/widgets/stage"
)

// shownStages is how many stages the title's medal board has room for.
const shownStages = 20

var outfitNames = [art.Outfits]string{art.Cape: "cape", art.Vest: "vest"}

func outfitNamed(name string) art.Outfit {
	return art.Outfit(max(slices.Index(outfitNames[:], name), 0))
}

func (s *screen) showTitle() {
	s.Report(s.game.Result())
	s.game.Leave()
	s.briefing = noBriefing
	var buttons []cabinet.Button
	for _, from := range garbage.Starts(s.Record) {
		label := lang.Count("garbage.from_stage", from)
		if from == 1 {
			label = lang.Say("garbage.start")
		}
		buttons = append(buttons, cabinet.Button{Label: label, Do: func() { s.start(from) }})
	}
	buttons = append(buttons, cabinet.Button{Label: lang.Say("garbage.outfit"), Do: func() {
		s.outfit = (s.outfit + 1) % art.Outfits
		s.Report(games.Record{Outfit: outfitNames[s.outfit]})
	}}, cabinet.Button{Label: lang.Say("garbage.daily.choice"), Do: s.showDaily})
	// The last label is the longest, so its button is wider.
	const wider = 70
	buttons = cabinet.ButtonRow(games.Vec{X: 480 - wider/2, Y: 492}, 114, buttons...)
	buttons[len(buttons)-1].Box.Max.X += wider
	s.Enter("garbage/title", cabinet.Menu{Buttons: buttons})
}

func (s *screen) drawTitle(surface *stage.Surface) {
	text := look.Text
	best := lang.Say("garbage.best", lang.With{"Score": fmt.Sprintf("%05d", s.Record.Best)})
	surface.Text(best, 40, 28, text)
	look.Stars(surface, games.Vec{X: 90 + surface.Width(best, text), Y: 27}, 20, s.Record.Stars)
	drawBox(surface, field, faint)
	surface.Text(lang.Say("garbage.banner")+cursor(2*s.Seconds), 72, 182, text.Sized(54).Within(820))
	hero := art.Hero{Outfit: s.outfit, Look: s.Hero.Look, Move: art.Run, Frame: int(14*s.Seconds) % art.Run.Frames(), Sack: true}
	surface.Draw(vector.Zoomed{Picture: hero, Zoom: 2.6}, 196, 326)
	if s.Hero.Name != "" {
		surface.Text(lang.Say("garbage.starring", lang.With{"Name": s.Hero.Name}), 196, 405, text.Centred().Within(290))
	}

	scurry := int(12*s.Seconds) % art.ScurryFrames
	for i, line := range []struct {
		picture vector.Picture
		words   string
	}{
		{vector.Zoomed{Picture: art.Can{Open: true}, Zoom: 0.55}, lang.Say("garbage.about_can")},
		{vector.Zoomed{Picture: art.Rat{Frame: scurry}, Zoom: 0.7}, lang.Say("garbage.about_rats")},
		{vector.Zoomed{Picture: art.Ben{Frame: scurry}, Zoom: 0.7}, lang.Say("garbage.about_ben")},
		{art.Bottle{}, lang.Say("garbage.about_bottle")},
		{art.Chocolate{}, lang.Say("garbage.about_chocolate")},
	} {
		y := 244 + 38*float64(i)
		surface.Draw(line.picture, 400, y)
		surface.Text(line.words, 446, y, text.Sized(19).Within(460))
	}
	surface.Text(lang.Say("garbage.keys"), 480, 432, text.Sized(15).In(faint).Centred().Within(850))
	surface.Text(lang.Say("garbage.pointer"), 480, 452, text.Sized(15).In(faint).Centred().Within(850))
	s.Menu.Draw(surface, look)
	s.drawMedalBoard(surface)
}

// drawMedalBoard shows three pips for each stage, filled for the medals won.
func (s *screen) drawMedalBoard(surface *stage.Surface) {
	for i := range shownStages {
		x, number := field.Min.X+22+44*float64(i), strconv.Itoa(i+1)
		level, played := s.Record.Levels[number]
		colour := faint
		if played {
			colour = glow
		}
		surface.Text(number, x, 556, look.Text.Sized(14).In(colour).Centred())
		for m, medal := range medals {
			pip := games.Around(games.Vec{X: x + 11*float64(m-1), Y: 577}, 9, 9)
			if slices.Contains(level.Medals, medal.name) {
				look.Fill(surface, pip, glow)
			} else {
				look.Fill(surface, pip.Inset(2), look.Button)
			}
		}
	}
}

type poster struct{}

func (poster) Paint(pen vector.Pen) {
	art.Scene{}.Paint(pen.Zoom(0.3).Move(-300, -160))
	art.Can{Open: true}.Paint(pen.Move(-35, 10).Zoom(0.4))
	art.Hero{Move: art.Run, Frame: 2}.Paint(pen.Move(2, 8).Scale(-0.68, 0.68))
	art.Rat{}.Paint(pen.Move(38, 20).Scale(-0.42, 0.42))
}
