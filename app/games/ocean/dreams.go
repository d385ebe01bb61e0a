package ocean

import (
	"math"
	"strconv"

	"foxling/app/games/cabinet"
	art "foxling/assets/games/ocean"
	"foxling/assets/lang"

	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
	"foxling/widgets"
	"foxling/widgets/stage"
)

var centre = games.Vec{X: ocean.Width / 2, Y: ocean.Height / 2}

func titleOf(d ocean.Dream) string { return lang.Say("dream." + d.String() + ".title") }

func creatureOf(d ocean.Dream) string { return lang.Say("dream." + d.String() + ".creature") }

// The first screen has a card for each sea, by its number, and then this one.
const dailyCard = int(ocean.Endless) + 1

// choice is what a card stands for.
type choice struct {
	dream        ocean.Dream
	title, level string
	open         bool
}

func (s *screen) choice(card int) choice {
	if card == dailyCard {
		_, twist := s.challenge()
		return choice{ocean.TwistDream(twist), lang.Say("ocean.daily"), s.Today.Level(), true}
	}
	d := ocean.Dream(card)
	return choice{d, titleOf(d), d.String(), d <= ocean.LastOpen(s.Record)}
}

// played returns the card of the last run.
func (s *screen) played() int {
	if s.isDaily() {
		return dailyCard
	}
	return int(s.game.Dream())
}

// showDreams opens the first screen with one card marked.
func (s *screen) showDreams(marked int) {
	s.Report(s.Result())
	s.game.Leave()
	menu := cabinet.Menu{Marked: marked}
	for card := range dailyCard + 1 {
		box := games.Around(games.Vec{X: centre.X + 134*float64(card-dailyCard/2), Y: 236}, 124, 164)
		menu.Buttons = append(menu.Buttons, cabinet.Button{Box: box, Do: func() { s.choose(card) }})
	}
	s.Enter("ocean/menu", menu)
}

func (s *screen) choose(card int) {
	switch c := s.choice(card); {
	case card == dailyCard:
		s.startDaily()
	case c.open:
		s.start(c.dream)
	default:
		s.Speaker.Play("toy/refuse")
	}
}

func (s *screen) drawDreams(surface *stage.Surface) {
	marked := s.choice(s.Menu.Marked)
	s.drawWater(surface, marked.dream)
	s.drawWeeds(surface, marked.dream)
	bob := math.Sin(2 * s.Seconds)
	surface.DrawPosed(s.starring(looping(art.Swim, 12*s.Seconds)), stage.Pose{At: stage.Point{X: 230, Y: 84 + 6*bob}, ScaleX: 1.25, ScaleY: 1.25, Turn: 0.08 * math.Cos(2*s.Seconds)})
	surface.Text(lang.Say("game.ocean.title"), centre.X+50, 66, onWater.Sized(62).Within(470))
	surface.Text(s.ofHero(lang.Say("ocean.story"), lang.Say("ocean.story_named", s.name())), centre.X+50, 120, onWater.Within(480))

	s.Menu.Draw(surface, look)
	for card, b := range s.Menu.Buttons {
		s.drawChoice(surface, card, b.Box)
	}
	first, second := s.introduction(s.Menu.Marked)
	surface.Text(first, centre.X, 350, onWater.Within(920))
	surface.Text(second, centre.X, 382, onWater.In(widgets.Cream).Within(920))
	drawHowToPlay(surface, games.Around(games.Vec{X: centre.X, Y: 496}, 884, 160))
}

// introduction returns the two lines that are said of a card while it is marked.
func (s *screen) introduction(card int) (first, second string) {
	switch c := s.choice(card); {
	case card == dailyCard:
		_, twist := s.challenge()
		return lang.Say("ocean.today", lang.With{"Twist": lang.Say("twist.ocean." + twist + ".title")}), aboutTwist(twist)
	case c.open:
		return lang.Say("dream." + c.dream.String() + ".about"), creatureOf(c.dream)
	default:
		return lang.Say("ocean.locked", lang.With{"Dream": titleOf(c.dream - 1)}), ""
	}
}

func (s *screen) drawChoice(surface *stage.Surface, card int, box games.Box) {
	const width, height = 112, 70
	c, small := s.choice(card), look.Text.Sized(14).In(widgets.Bark).Centred()
	down := func(y float64) games.Vec { return games.Vec{X: box.Centre().X, Y: box.Min.Y + y} }
	view := down(6 + height/2)
	look.Fill(surface, box, widgets.Paper)
	surface.Draw(vector.Framed{Picture: thumbnail{c.dream, width}, Width: width, Height: height, Radius: 15}, view.X, view.Y)
	surface.Text(c.title, down(95).X, down(95).Y, look.Text.Centred().Within(width))
	if !c.open {
		surface.Plate(view.X-width/2, view.Y-height/2, width, height, 15, widgets.Faded(widgets.Ink, 0.55))
		surface.Text(lang.Say("ocean.snore"), view.X, view.Y, onWater.Sized(28))
		surface.Text(lang.Say("ocean.undreamt"), down(132).X, down(132).Y, small.Within(width))
		return
	}
	if card == dailyCard {
		surface.Text(strconv.Itoa(s.Today.Date().Day()), view.X, view.Y, onWater.Sized(40))
	} else {
		surface.Draw(vector.Zoomed{Picture: art.Creature{Kind: string(c.dream.Creature())}, Zoom: 0.55}, view.X, view.Y)
	}
	level := s.Record.Levels[c.level]
	look.Stars(surface, down(121), 18, level.Stars)
	surface.Text(lang.Count("ocean.best", level.Best), down(145).X, down(145).Y, small.Within(width))
}

func drawHowToPlay(surface *stage.Surface, box games.Box) {
	look.Card(surface, box)
	plain := look.Text.Sized(15).In(widgets.Bark)
	for i, line := range [][2]string{
		{lang.Say("ocean.swim"), lang.Say("ocean.swim_how")},
		{lang.Say("ocean.pounce"), lang.Say("ocean.pounce_how")},
		{lang.Say("ocean.cost"), lang.Say("ocean.cost_how")},
		{lang.Say("ocean.keys"), lang.Say("ocean.keys_how")},
	} {
		y := box.Min.Y + 29 + 34*float64(i)
		surface.Text(line[0], box.Min.X+26, y, look.Text.In(widgets.Teal).Within(68))
		surface.Text(line[1], box.Min.X+100, y, plain.Within(408))
	}
	for i, meaning := range [...]string{
		art.Edible:    lang.Say("ocean.edible"),
		art.Harmless:  lang.Say("ocean.harmless"),
		art.Catchable: lang.Say("ocean.catchable"),
		art.Deadly:    lang.Say("ocean.deadly"),
	} {
		y := box.Min.Y + 29 + 34*float64(i)
		surface.Draw(vector.Zoomed{Picture: art.Mark(i), Zoom: 1.5}, box.Min.X+530, y)
		surface.Text(meaning, box.Min.X+556, y, plain.Within(314))
	}
}

// thumbnail is a dream's scene at a width, about its centre.
type thumbnail struct {
	dream ocean.Dream
	width float64
}

func (t thumbnail) Paint(pen vector.Pen) {
	zoom := t.width / ocean.Width
	art.Scene{Dream: int(t.dream)}.Paint(pen.Zoom(zoom).Move(-centre.X, -centre.Y))
}

type poster struct{}

func (poster) Paint(pen vector.Pen) {
	thumbnail{ocean.Reef, 96}.Paint(pen)
	art.Fox{}.Paint(pen.Move(-2, 4).Turn(-8).Zoom(0.5))
	art.Other{Species: art.Of(int(ocean.Reef), 8, 0), Face: art.Scared}.Paint(pen.Move(36, -12).Zoom(0.18))
}
