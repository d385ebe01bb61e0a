package toy

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/scene/actor"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/widgets"
	"foxling/widgets/input"
)

const nudgeFrames = 14

type remark struct{ title, hint string }

// hear acts out what the fox has just done, and says what needs saying. v is how it is afterwards.
func (s *screen) hear(e pet.Event, v pet.View) {
	before, _, busy := s.leisure.Doing()
	s.leisure.Hear(e, v)
	if after, _, _ := s.leisure.Doing(); after.Move != before.Move && (busy || v.Weather == pet.Rain) {
		s.dissolve()
	}
	name := lang.With{"Name": v.Name}
	switch e.Kind {
	case pet.Refused:
		s.say(lang.Say("refusal."+e.Refusal.ID()), "", remarkFrames)
	case pet.Grew:
		s.say(words.Growth(v), "", 3*remarkFrames) // as long as a fox takes to wake and grow
	case pet.BondGrew:
		gift := lang.Say("toy.bond.greeting", name)
		if e.Trick != "" {
			gift = lang.Say("toy.bond.trick")
		}
		s.news["bond"] = remark{lang.Count("toy.bond.title", e.Level), gift}
	case pet.MonthOlder:
		s.news["birthday"] = remark{title: lang.Count("toy.months", e.Months, name)}
	case pet.Retiring:
		s.say(lang.Say("toy.farewell", lang.With{"Name": e.Name}), "", 2*remarkFrames)
	case pet.Jumped:
		s.remarkLeft = 0
		s.leisure.settleIn(v)
	}
}

// afterGame has the fox say how a game went, at its next quiet moment.
func (s *screen) afterGame(session core.GameSession, v pet.View) {
	mood := map[games.Showing]string{games.Poor: "poor", games.Fair: "fair", games.BestYet: "best"}[session.Went]
	news := remark{title: lang.Say("after_game."+mood, lang.With{"Name": v.Name})}
	if session.Acorns > 0 {
		news.hint = lang.Count("after_game.acorns", session.Acorns)
	}
	s.news[s.leisure.AfterGame(session.Went)] = news
}

func (s *screen) say(title, hint string, frames int) {
	y := float32(62)
	if hint != "" {
		y = 70
	}
	s.story.Hide()
	s.remark.Say(title, hint, glassMiddle, y)
	s.remarkLeft = frames
}

func (s *screen) pointAtButtons() {
	s.say(lang.Say("toy.icons.title"), lang.Say("toy.icons.hint"), 2*remarkFrames)
	s.nudgeLeft = nudgeFrames
}

// sayAtLength is say for a sentence that may take two lines. The title may be empty.
func (s *screen) sayAtLength(title, text string) {
	s.say("", "", 4*remarkFrames)
	m := s.maker
	lines := m.Column(0, m.Paragraph(text, 13, glassSide-64, widgets.Ink))
	if title != "" {
		heading := widgets.Centred(m.BoldLine(title, 14, glassSide-64, widgets.Teal))
		lines.Objects = append([]fyne.CanvasObject{heading}, lines.Objects...)
	}
	s.story.Objects = []fyne.CanvasObject{m.Card(16), m.Inset(14, 5, lines)}
	size := s.story.MinSize()
	widgets.Put(s.story, glassMiddle*m.Zoom-size.Width/2, 43*m.Zoom, size.Width, size.Height).Show()
	s.story.Refresh()
}

// drawModal shows what the toy is waiting for. A remark goes before it.
func (s *screen) drawModal(v pet.View, playing string, covered bool) {
	step, _, _ := s.leisure.Doing()
	widgets.SetVisible(s.veil, covered || v.Paused || playing != "")
	widgets.SetVisible(s.status, !covered && step.Move != actor.Farewell)
	widgets.SetVisible(s.icons, !covered && v.State != pet.Dead)
	quiet := s.veil.Visible() || step.Move == actor.Farewell
	widgets.SetVisible(s.offer, v.Pace == pet.Classic && (v.State == pet.Egg || v.State == pet.Dead) && !quiet)
	away := v.State == pet.Travelling && !s.leisure.Journeying() && !quiet
	widgets.SetVisible(s.recall, away)
	s.beckoning = input.None
	name := lang.With{"Name": v.Name}
	switch {
	case covered:
		s.remarkLeft = 0
		s.modal.Say("", "", 0, 0)
	case playing != "":
		s.modal.Say(lang.Say("toy.playing.title", lang.With{"Game": lang.Say("game." + playing + ".title")}), lang.Say("toy.playing.hint"), glassMiddle, 78)
	case v.Paused:
		s.modal.Say(lang.Say("common.paused"), lang.Say("toy.paused"), glassMiddle, 78)
	case v.State == pet.Egg && !quiet && s.remarkLeft == 0:
		s.modal.Say(lang.Say("toy.egg.title"), lang.Say("toy.egg.hint"), glassMiddle, 71)
		s.maker.Centre(s.offer, glassMiddle, 118)
	case v.State == pet.Dead:
		s.modal.Say(lang.Say("toy.grave."+string(v.Ending), name), lang.Say("toy.grave.hint"), glassMiddle, 333)
		s.maker.Centre(s.offer, glassMiddle, 56)
	case away && s.remarkLeft == 0:
		where, when := words.Away(v)
		s.modal.Say(where, when, glassMiddle, 71)
	case v.Guide && s.remarkLeft == 0:
		s.guide(v)
	default:
		s.modal.Say("", "", 0, 0)
	}
}

// guide shows a newcomer the very next press that the need asks for.
func (s *screen) guide(v pet.View) {
	icons := []pet.Icon{pet.FishIcon, pet.PoopIcon, pet.WeatherIcon}
	wanted := map[pet.State]int{pet.Hungry: 0, pet.Pooped: 1}[v.State]
	away := (wanted - slices.Index(icons, v.Lit) + len(icons)) % len(icons)
	s.beckoning = [...]input.Action{input.Confirm, input.Right, input.Left}[away]
	id := "toy.guide." + string(v.State)
	s.modal.Say(lang.Say(id+[...]string{".middle", ".right", ".left"}[away]), "", glassMiddle, 58)
}

// drawNudge bobs all three buttons after a click on the icons, or the one that the guide asks for.
func (s *screen) drawNudge() {
	for key, action := range buttonActions {
		frame := s.nudgeLeft - 2*(2-key) // they go one after another
		if action == s.beckoning && frame <= 0 {
			frame = s.frame % 12
		}
		x, y := toy.Key(key).Centre()
		if frame > 0 && frame < 8 {
			y -= 6 * math.Abs(math.Sin(math.Pi*float64(frame)/4))
		}
		s.maker.Centre(s.buttons[action], float32(x), float32(y))
	}
}
