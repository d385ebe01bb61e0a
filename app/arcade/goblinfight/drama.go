package goblinfight

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/assets/den"
	"foxling/assets/monster"
	"foxling/assets/vector"
	"foxling/pet/play/goblins"
	"foxling/widgets"
)

// Times in seconds. A click's blow, reply and ambushes play one after another.
const (
	posesASecond = 12
	moveSeconds  = 0.3
	popupSeconds = 0.7
	replyDelay   = 0.18
	ambushDelay  = 0.36
	longestDrama = 2.0
)

// beat is a moment of one fighter's acting.
type beat struct {
	who     int // a monster's ID, or theFox or theBanner
	at      float64
	foxMove den.Move
	move    monster.Move
	lunge   float32 // how far to the right
	effect  *monster.EffectKind
	words   string
	colour  color.NRGBA
}

const theFox, theBanner = -1, -2

// drama is the beats that are playing or to come. Nothing waits for it.
type drama []beat

func (s *screen) placeOf(id int) int {
	return slices.IndexFunc(s.game.Field(), func(m goblins.Monster) bool { return m.ID == id })
}

// stage adds the beats that act an event out.
func (s *screen) stage(e goblins.Event) {
	s.drama = slices.DeleteFunc(s.drama, func(b beat) bool { return s.now-b.at > longestDrama })
	add := func(delay float64, beats ...beat) {
		for _, b := range beats {
			if b.at = s.now + delay; s.Calm {
				b.lunge = 0
			}
			s.drama = append(s.drama, b)
		}
	}
	it, damage := e.Monster.ID, fmt.Sprintf("–%d", e.Amount)
	swing, strike := beat{who: theFox, foxMove: den.Swing, lunge: 46}, beat{who: it, move: monster.Strike, lunge: -22}
	flinch := beat{who: theFox, foxMove: den.Flinch, lunge: -14, effect: new(monster.Bonk), words: damage, colour: widgets.Berry}
	duck := beat{who: theFox, foxMove: den.Duck, words: "Dodged", colour: widgets.Teal}
	switch e.Kind {
	case goblins.Hit:
		add(0, swing, beat{who: it, move: monster.Hurt, lunge: 10, effect: new(monster.Slash), words: damage, colour: widgets.Berry})
	case goblins.Missed:
		add(0, swing, beat{who: it, move: monster.Dodge, lunge: 16, effect: new(monster.Whiff), words: "Miss", colour: widgets.Bark})
	case goblins.Slain:
		add(replyDelay, beat{who: it, effect: new(monster.Poof)}, beat{who: theFox, words: "Strength +1", colour: widgets.Teal})
	case goblins.Struck:
		add(replyDelay, strike, flinch)
	case goblins.Dodged:
		add(replyDelay, strike, duck)
	case goblins.Ambushed, goblins.AmbushDodged:
		strike.lunge, strike.words, strike.colour = -40, "Ambush!", widgets.Berry
		if e.Kind == goblins.AmbushDodged {
			flinch = duck
		}
		add(ambushDelay, strike, flinch)
	case goblins.Challenged:
		add(0, beat{who: it, effect: new(monster.Poof)})
	case goblins.Healed:
		add(2*ambushDelay, beat{who: theFox, words: fmt.Sprintf("+%d HP", e.Amount), colour: widgets.Teal})
	case goblins.WaveCame:
		add(0, beat{who: theBanner, words: fmt.Sprintf("Wave %d", e.Amount), colour: widgets.Ink})
		for _, m := range s.game.Field() {
			add(0, beat{who: m.ID, effect: new(monster.Poof)})
		}
	}
}

// acting is what a fighter's beats come to at one instant.
type acting struct {
	beat            // the latest move; zero at rest
	through float64 // that move, from 0 to 1
	shift   float32
	effect  vector.Picture
	said    beat
	saidFor float64 // seconds
}

func (d drama) of(who int, now float64) (a acting) {
	var effectAt float64
	for _, b := range d {
		age := now - b.at
		if b.who != who || age < 0 {
			continue
		}
		if age < moveSeconds && (b.move != 0 || b.foxMove != 0) && b.at >= a.at {
			// Out quickly and back slowly.
			a.beat, a.through = b, age/moveSeconds
			a.shift = b.lunge * float32(math.Sin(math.Pi*math.Sqrt(a.through)))
		}
		if frame := int(age * 1.5 * posesASecond); b.effect != nil && frame < b.effect.Frames() && b.at >= effectAt {
			a.effect, effectAt = monster.Effect{Kind: *b.effect, Frame: frame}, b.at
		}
		if age < popupSeconds && b.words != "" && b.at >= a.said.at {
			a.said, a.saidFor = b, age
		}
	}
	return a
}

// animate poses everyone for this instant.
func (s *screen) animate() {
	b, look, frame := s.board, s.game.Fox(), int(s.now*posesASecond)
	a := s.drama.of(theFox, s.now)
	fox := den.Fox{Might: look.Might, Wear: look.Wear, Move: den.Guard}
	if s.game.Phase() == goblins.Won {
		fox.Move = den.Cheer
	}
	fox.Frame = frame % fox.Move.Frames()
	if a.foxMove != 0 && look.HP > 0 {
		fox.Move, fox.Frame = a.foxMove, int(a.through*float64(a.foxMove.Frames()))
	}
	b.fox.SetPicture(fox)
	b.move(b.fox, foxX+a.shift, foxY)
	b.foxEffect.SetPicture(a.effect)
	b.foxNumber.show(a, foxX, foxY-216)
	b.banner.show(s.drama.of(theBanner, s.now), listX+listWidth/2-6, 400)

	for place, m := range s.game.Field() {
		if !b.cards.inView(place) {
			continue
		}
		c, a := b.cards.cards[place], s.drama.of(m.ID, s.now)
		figure := c.view.figure
		figure.Frame = (frame + 5*m.ID%12) % figure.Move.Frames()
		if a.move != 0 && (!c.view.defeated || a.through < 0.7) {
			figure.Move, figure.Frame = a.move, int(a.through*float64(a.move.Frames()))
		}
		c.figure.SetPicture(figure)
		b.move(c.figure, cardWidth/2+a.shift, feetY)
		c.effect.SetPicture(a.effect)
		c.number.show(a, cardWidth/2, 44)
	}
}

// popup is a damage number, or a word or two, on a tag that rises.
type popup struct {
	*fyne.Container
	kit  kit
	tag  *canvas.Rectangle
	text *canvas.Text
}

func (k kit) popup() *popup {
	p := &popup{kit: k, tag: k.card(0, 0, 0, 0), text: widgets.Centred(k.text("", 21, widgets.Ink, 0, 0))}
	p.Container = widgets.Loose(p.tag, p.text)
	p.Hidden = true
	return p
}

func (p *popup) show(a acting, x, y float32) {
	widgets.SetVisible(p.Container, a.said.words != "")
	if a.said.words == "" {
		return
	}
	p.text.Color = a.said.colour
	widgets.SetText(p.text, a.said.words)
	width := p.text.MinSize().Width/p.kit.zoom + 22
	p.kit.put(p.tag, -width/2, -16, width, 32)
	p.kit.move(p.Container, x, y-30*float32(math.Sqrt(a.saidFor)))
}
