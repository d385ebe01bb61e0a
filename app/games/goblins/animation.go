package goblins

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	art "foxling/assets/games/goblins"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games/goblins"
	"foxling/widgets"
)

// Times in seconds. A click's blow, reply, ambushes and moves play one after another.
const (
	posesASecond     = 12
	moveSeconds      = 0.3
	popupSeconds     = 0.7
	replyDelay       = 0.18
	ambushDelay      = 0.36
	moveDelay        = 0.5
	signSeconds      = 0.5
	longestAnimation = 2.0
)

// beat is a moment of one fighter's acting.
type beat struct {
	who     int // a monster's ID, or theFox or theBanner
	at      float64
	click   float64 // when the click came that it follows from
	foxMove art.Move
	move    art.MonsterMove
	lunge   float32 // how far to the right
	effect  *art.EffectKind
	sign    vector.Picture // the boon or the move at work, shown in place of an effect
	words   string
	cause   goblins.Boon // whose medal stands before the words
	colour  color.NRGBA
}

const theFox, theBanner = -1, -2

// animation is the beats that are playing or to come, in their order. Nothing waits for it.
type animation []beat

func (s *screen) placeOf(id int) int {
	return slices.IndexFunc(s.game.Field(), func(m goblins.Monster) bool { return m.ID == id })
}

// addBeats adds the beats that act an event out.
func (s *screen) addBeats(e goblins.Event) {
	s.animation = slices.DeleteFunc(s.animation, func(b beat) bool { return s.now-b.at > longestAnimation })
	add := func(delay float64, beats ...beat) {
		for _, b := range beats {
			if b.at, b.click = s.now+delay, s.now; s.Calm {
				b.lunge = 0
			}
			s.animation = append(s.animation, b)
		}
		slices.SortStableFunc(s.animation, func(a, b beat) int { return cmp.Compare(a.at, b.at) })
	}
	it, damage := e.Monster.ID, fmt.Sprintf("–%d", e.Amount)
	swing, strike := beat{who: theFox, foxMove: art.Swing, lunge: 46}, beat{who: it, move: art.Strike, lunge: -22}
	flinch := beat{who: theFox, foxMove: art.Flinch, lunge: -14, effect: new(art.Bonk), words: damage, colour: widgets.Berry}
	duck := beat{who: theFox, foxMove: art.Duck, words: lang.Say("goblins.dodged"), colour: widgets.Teal}
	wounded := func(boon goblins.Boon) beat {
		return beat{who: it, move: art.Hurt, lunge: 8, cause: boon, words: damage, colour: widgets.Berry}
	}
	signOf := func(i goblins.Intent) vector.Picture { return vector.Zoomed{Picture: art.Intent(i), Zoom: 2} }
	healed := beat{who: theFox, words: lang.Count("goblins.healed", e.Amount), colour: widgets.Teal}
	switch e.Kind {
	case goblins.Hit:
		add(0, swing, beat{who: it, move: art.Hurt, lunge: 10, effect: new(art.Slash), words: damage, colour: widgets.Berry})
	case goblins.Missed:
		add(0, swing, beat{who: it, move: art.Dodge, lunge: 16, effect: new(art.Whiff), words: lang.Say("goblins.miss"), colour: widgets.Bark})
	case goblins.Slain:
		add(replyDelay, beat{who: it, effect: new(art.Poof)}, beat{who: theFox, words: lang.Say("goblins.stronger"), colour: widgets.Teal})
	case goblins.Struck:
		add(replyDelay, strike, flinch)
	case goblins.Dodged:
		add(replyDelay, strike, duck)
	case goblins.Ambushed, goblins.AmbushDodged:
		strike.lunge, strike.words, strike.colour = -40, lang.Say("goblins.ambush"), widgets.Berry
		if e.Kind == goblins.AmbushDodged {
			flinch = duck
		}
		add(ambushDelay, strike, flinch)
	case goblins.Challenged:
		add(0, beat{who: it, effect: new(art.Poof)})
	case goblins.Healed:
		add(2*ambushDelay, healed)
	case goblins.Fed:
		add(moveDelay, healed)
	case goblins.Rallied:
		healed.foxMove, healed.sign = art.Cheer, art.Boon(goblins.SecondWind)
		add(2*ambushDelay, healed)
	case goblins.BoonTaken:
		boon := s.newestBoon()
		add(0, beat{who: theFox, foxMove: art.Cheer, sign: art.Boon(boon), words: titleOf(s.game.BoonWords(boon)), colour: widgets.Teal})
	case goblins.Swept:
		add(0, wounded(goblins.Whirlwind))
	case goblins.Riposted:
		add(ambushDelay, swing, wounded(goblins.Riposte))
	case goblins.Pricked:
		add(moveDelay, wounded(goblins.Thorns))
	case goblins.Burned:
		add(moveDelay, wounded(goblins.Ember))
	case goblins.Interrupted:
		add(moveDelay, beat{who: it, effect: new(art.Bonk), words: lang.Say("goblins.stopped"), colour: widgets.Teal})
	case goblins.Mended:
		healed.who, healed.sign, healed.colour = it, signOf(goblins.Heal), plum
		add(moveDelay, healed)
	case goblins.Summoned:
		add(0, beat{who: it, effect: new(art.Poof), words: lang.Say("goblins.summoned"), colour: plum})
	case goblins.Cursed:
		add(moveDelay, strike, beat{who: theFox, foxMove: art.Flinch, sign: signOf(goblins.Curse), words: lang.Say("goblins.cursed"), colour: plum})
	case goblins.Smashed:
		strike.lunge, strike.words, strike.colour = -60, lang.Say("goblins.smash"), widgets.Berry
		flinch.lunge, flinch.sign = -30, signOf(goblins.Smash)
		add(moveDelay, strike, flinch)
	case goblins.Blasted:
		strike.effect, strike.words, strike.colour = new(art.Poof), lang.Say("goblins.blast"), widgets.Berry
		flinch.lunge, flinch.effect = -30, new(art.Poof)
		add(moveDelay, strike, flinch)
	case goblins.WaveCame:
		banner := lang.Count("goblins.wave", e.Amount)
		if boss, leads := s.boss(); leads {
			banner = titleOf(s.game.KindWords(boss))
		}
		add(0, beat{who: theBanner, words: banner, colour: widgets.Ink})
		for _, m := range s.game.Field() {
			add(0, beat{who: m.ID, effect: new(art.Poof)})
		}
	}
}

// acting is what a fighter's beats come to at one instant.
type acting struct {
	beat            // the latest move; zero at rest
	through float64 // that move, from 0 to 1
	shift   float32
	effect  vector.Picture
	said    [mostPopups]beat // all of the latest click that have words, each in a row that it keeps
}

func (d animation) of(who int, now float64) (a acting) {
	row, click := 0, 0.0
	for _, b := range d {
		age := now - b.at
		if b.who != who || age < 0 {
			continue
		}
		if age < moveSeconds && (b.move != 0 || b.foxMove != 0) {
			// Out quickly and back slowly.
			a.beat, a.through = b, age/moveSeconds
			a.shift = b.lunge * float32(math.Sin(math.Pi*math.Sqrt(a.through)))
		}
		if frame := int(age * 1.5 * posesASecond); b.effect != nil && frame < b.effect.Frames() {
			a.effect = art.Effect{Kind: *b.effect, Frame: frame}
		}
		if age < signSeconds && b.sign != nil {
			a.effect = b.sign
		}
		if b.words == "" || b.click < click {
			continue
		}
		if b.click > click {
			a.said, row, click = [mostPopups]beat{}, 0, b.click
		}
		if row < mostPopups && age < popupSeconds {
			a.said[row] = b
		}
		row++
	}
	return a
}

func (s *screen) foxPicture(a acting) art.Fox {
	look, frame := s.game.Fox(), int(s.now*posesASecond)
	fox := art.Fox{Might: look.Might, Wear: look.Wear, Move: art.Guard, Look: s.Hero.Look}
	if s.game.Phase() == goblins.Won {
		fox.Move = art.Cheer
	}
	fox.Frame = frame % fox.Move.Frames()
	if a.foxMove != 0 && look.HP > 0 {
		fox.Move, fox.Frame = a.foxMove, int(a.through*float64(a.foxMove.Frames()))
	}
	return fox
}

// animate poses everyone for this instant.
func (s *screen) animate() {
	b, frame := s.board, int(s.now*posesASecond)
	a := s.animation.of(theFox, s.now)
	b.fox.SetPicture(s.foxPicture(a))
	b.Move(b.fox, foxX+a.shift, foxY)
	b.foxEffect.SetPicture(a.effect)
	b.foxPopups.show(a.said, s.now, foxX, foxY-240, 30, 4, listX)
	b.banner.show(s.animation.of(theBanner, s.now).said, s.now, hintX, hintY+popupHeight/2, 0, listX, listX+rowWidth)
	b.hintBox.Hidden = len(b.banner.Objects) > 0

	for place, m := range s.game.Field() {
		if !b.cards.Visible() || !b.cards.inView(place) {
			continue
		}
		c, a := b.cards.cards[place], s.animation.of(m.ID, s.now)
		figure := c.view.figure
		figure.Frame = (frame + 5*m.ID%12) % figure.Move.Frames()
		if a.move != 0 && (!c.view.face.defeated || a.through < 0.7) {
			figure.Move, figure.Frame = a.move, int(a.through*float64(a.move.Frames()))
		}
		c.figure.SetPicture(figure)
		b.Move(c.figure, c.width/2+a.shift, feetY)
		c.effect.SetPicture(a.effect)
		left := -c.Position().X / b.Zoom
		c.popups.show(a.said, s.now, c.width/2, 46, 30, left, left+rowWidth)
	}
}
