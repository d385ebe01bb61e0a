package toy

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/app/core"
	"foxling/app/scene/actor"
	"foxling/app/ui/activity"
	"foxling/app/ui/controls"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/widgets"
)

type remark struct {
	title, hint string
	long        bool // the hint is a sentence
}

// hear acts out what the fox has just done, and says what needs saying. v is how it is afterwards.
func (s *screen) hear(e pet.Event, v pet.View) {
	before, _, busy := s.fox.Doing()
	s.fox.Hear(e, v)
	if after, _, _ := s.fox.Doing(); after.Move != before.Move && (!before.Move.Reacts() || !after.Move.Reacts()) && (busy || v.Weather == pet.Rain) {
		s.layers.fadeFox()
	}
	name := lang.With{"Name": v.Name}
	switch e.Kind {
	case pet.Refused:
		s.say(words.Refusal(e.Refusal), "", controls.RemarkBeats)
	case pet.Grew:
		s.say(words.Growth(v), "", 3*controls.RemarkBeats) // as long as a fox takes to wake and grow
	case pet.BondGrew:
		gift := lang.Say("toy.bond.greeting", name)
		if e.Trick != "" {
			gift = lang.Say("toy.bond.trick")
		}
		s.queued["bond"] = remark{title: lang.Count("toy.bond.title", e.Level), hint: gift}
	case pet.MonthOlder:
		s.queued["birthday"] = remark{title: lang.Count("toy.months", e.Months, name)}
	case pet.Introduced:
		s.introduce(e.Feature, v)
	case pet.Retiring:
		s.say(lang.Say("toy.farewell", lang.With{"Name": e.Who.Name}), "", 2*controls.RemarkBeats)
	case pet.Jumped:
		s.remarkLeft = 0
		s.fox.resetPlace(v)
	}
}

// afterGame has the fox say how a game went, at its next quiet moment.
func (s *screen) afterGame(session core.GameSession, v pet.View) {
	mood := map[games.Performance]string{games.Poor: "poor", games.Fair: "fair", games.BestYet: "best"}[session.Went]
	r := remark{title: lang.Say("after_game."+mood, lang.With{"Name": v.Name})}
	if session.Acorns > 0 {
		r.hint = lang.Count("after_game.acorns", session.Acorns)
	}
	s.queued[s.fox.AfterGame(session.Went)] = r
}

func (s *screen) say(title, hint string, frames int) {
	y := float32(62)
	if hint != "" {
		y = 70
	}
	s.longRemark.Hide()
	s.remark.Say(title, hint, glassMiddle, y)
	s.remarkLeft = frames
}

func (s *screen) pointAtButtons() {
	s.say(lang.Say("toy.icons.title"), lang.Say("toy.icons.hint"), 2*controls.RemarkBeats)
	s.bobLeft = bobFrames
}

// sayAtLength is say for a sentence that may take two lines. Either may be empty.
func (s *screen) sayAtLength(title, text string) {
	s.say("", "", 4*controls.RemarkBeats)
	top := float32(43)
	if s.fox.inThing() { // which has it further up
		top = 262
	}
	s.showLongRemark(title, text, top)
}

func (s *screen) showLongRemark(title, text string, top float32) {
	k := s.kit
	lines := k.Column(0)
	if title != "" {
		lines.Add(widgets.Centred(k.BoldLine(title, 14, glassSide-64, widgets.Teal)))
	}
	if text != "" {
		lines.Add(k.Paragraph(text, 13, glassSide-64, widgets.Ink))
	}
	s.longRemark.Objects = []fyne.CanvasObject{k.Card(16), k.Inset(14, 5, lines)}
	s.longRemark.Resize(s.longRemark.MinSize())
	widgets.SetVisible(k.Centre(s.longRemark, glassMiddle, top+s.longRemark.Size().Height/k.Zoom/2), title+text != "")
	s.longRemark.Refresh()
}

// tellActivity shows an activity's words, and its way out.
func (s *screen) tellActivity(over *activity.Screen, covered bool) {
	widgets.SetVisible(s.leave, s.acting && !covered)
	var now remark
	if s.acting && !covered {
		now = remark{title: over.Title, hint: over.Hint}
		s.remark.Say("", "", 0, 0)
		s.wishWords.Say("", "", 0, 0)
	}
	if now != s.told {
		s.told = now
		s.showLongRemark(now.title, now.hint, 10)
	}
}

// drawModal shows what the toy is waiting for, and reports whether that is the press that a newcomer should make next.
// A remark goes before it.
func (s *screen) drawModal(v pet.View, playing string, covered bool) (guiding bool) {
	step, _, _ := s.fox.Doing()
	widgets.SetVisible(s.veil, covered || v.Paused || playing != "")
	widgets.SetVisible(s.status, !covered && !s.wishWords.Visible() && !s.acting && step.Move != actor.Farewell)
	widgets.SetVisible(s.controls.Icons, !covered && !s.acting && v.State != pet.Dead)
	quiet := s.veil.Visible() || step.Move == actor.Farewell
	widgets.SetVisible(s.offer, v.Pace == pet.Classic && (v.State == pet.Egg || v.State == pet.Dead) && !quiet)
	away := v.State == pet.Travelling && !s.fox.Journeying() && !quiet && !s.acting
	widgets.SetVisible(s.callHome, away)
	name := lang.With{"Name": v.Name}
	switch {
	case covered, s.acting:
		s.remarkLeft = 0
		s.modal.Say("", "", 0, 0)
	case playing != "":
		s.modal.Say(lang.Say("toy.playing.title", lang.With{"Game": lang.Say("game." + playing + ".title")}), lang.Say("toy.playing.hint"), glassMiddle, 78)
	case v.Paused:
		s.modal.Say(lang.Say("common.paused"), lang.Say("toy.paused"), glassMiddle, 78)
	case v.State == pet.Egg && !quiet && s.remarkLeft == 0:
		s.modal.Say(lang.Say("toy.egg.title"), lang.Say("toy.egg.hint"), glassMiddle, 71)
		s.kit.Centre(s.offer, glassMiddle, 118)
	case v.State == pet.Dead:
		s.modal.Say(lang.Say("toy.grave."+string(v.Ending), name), lang.Say("toy.grave.hint"), glassMiddle, 333)
		s.kit.Centre(s.offer, glassMiddle, 56)
	case away && s.remarkLeft == 0:
		where, when := words.Away(v)
		s.modal.Say(where, when, glassMiddle, 71)
	case v.Guide && s.remarkLeft == 0:
		press := [...]string{pet.Left: ".left", pet.Middle: ".middle", pet.Right: ".right"}[v.NextPress()]
		s.modal.Say(lang.Say("toy.guide."+string(v.State)+press), "", glassMiddle, 58)
		return true
	default:
		s.modal.Say("", "", 0, 0)
	}
	return false
}

// offerHeir tells, where a new egg is offered, that a relative could be the companion instead.
func (s *screen) offerHeir(v core.View) {
	step, _, _ := s.fox.Doing()
	vacant := v.Fox.State == pet.Egg || v.Fox.State == pet.Dead
	shown := vacant && len(v.Family.Home) > 0 && !s.veil.Visible() && !s.acting && step.Move != actor.Farewell && s.remarkLeft == 0
	if widgets.SetVisible(s.heir, shown); shown && s.heir.Position() != s.offer.Position() {
		s.heir.Move(s.offer.Position())
	}
}

const countdownWidth, countdownBar = 112, 92

// countdown is a tag under the status line that shows while a companion's time is running out.
type countdown struct {
	kit  *widgets.Kit
	root *fyne.Container
	bar  *canvas.Rectangle
}

func newCountdown(k *widgets.Kit) *countdown {
	c := &countdown{kit: k, bar: k.Plate(widgets.Berry, 2.5)}
	label := widgets.Centred(k.BoldLine(lang.Say("toy.countdown"), 11, countdownWidth-8, widgets.Berry))
	c.root = widgets.Loose(
		k.Put(k.Card(11), 0, 0, countdownWidth, 30),
		k.Put(label, 0, 2, countdownWidth, 16),
		k.Put(k.Plate(widgets.Sand, 2.5), 10, 19, countdownBar, 5), c.bar)
	return c
}

// draw shows the share of the countdown that is left, if it is running. It can make way for words above it.
func (c *countdown) draw(running bool, left float64, makeWay bool) {
	widgets.SetVisible(c.root, running)
	if running {
		y := float32(42)
		if makeWay {
			y = 82
		}
		c.kit.Put(c.root, 16, y, countdownWidth, 30)
		c.kit.Put(c.bar, 10, 19, float32(max(int(left*countdownBar), 5)), 5)
	}
}
