package activity

import (
	"strconv"

	"foxling/app/core"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/play"
)

const (
	guestKinds   = 3
	noteLitFor   = 3    // beats, of a button's mark after its note is sung
	noteMarkZoom = 0.62 // of a button's mark
)

// chorus shows a play.Chorus.
type chorus struct {
	onlooker
	rules  *play.Chorus
	keys   []games.Vec // where each button's mark is
	seats  []games.Vec // of the guests
	sungAt [3]int      // the beat on which each singer last sang
}

func newChorus(s stage) mechanic {
	c := &chorus{onlooker: onlooker{stage: s}, rules: play.NewChorus(s.id)}
	for b, name := range buttonNames {
		c.keys, c.sungAt[b] = append(c.keys, s.anchor("stage", "key_"+name)), -c.rules.Bar()
	}
	return c
}

func (c *chorus) game() play.Game { return c.rules }

func (c *chorus) beat(core.View) {
	if chord := c.rules.Chord(); chord != "" {
		c.Sound(score.Cue("chorus/" + c.id + "_" + chord))
	}
	next := c.moment
	next.Age++
	if _, age, surprising := c.rules.Verse(); surprising {
		next = play.Moment{Name: string(play.Surprising), Age: age}
	}
	c.follow(next)
}

func (c *chorus) press(b pet.Button) {
	r := c.rules
	if _, _, surprising := r.Verse(); surprising {
		return
	}
	if note, sung := r.Press(b); sung {
		b, c.sungAt[note.Button] = note.Button, r.Now
		c.Sound(score.Cue("chorus/" + r.Verses[note.Verse].Voice + "_" + note.Pitch))
	} else {
		c.Sound("chorus/tap")
	}
	c.follow(play.Moment{Name: buttonNames[b]})
}

// point takes a press as the button whose mark is nearest across the screen.
func (c *chorus) point(x, _ float64, how Pointing) {
	if how == Pressed {
		b, _ := nearest(c.keys, games.Vec{X: x, Y: c.keys[0].Y})
		c.press(pet.Button(b))
	}
}

func (c *chorus) draw(v core.View, s *Screen) {
	r := c.rules
	verse, age, surprising := r.Verse()
	name := "verse_" + strconv.Itoa(verse+1)
	s.Hint = c.say(v, name)
	s.Overlay = []vector.Placed{{Picture: c.skit("stage", 0).drawing()}, {Picture: c.skit(name, age).acted(v)}}
	s.Overlay = append(s.Overlay, c.guests(v)...)
	if surprising { // whose scene has the singers in it
		s.Hint, s.Overlay = c.say(v, "surprise"), append(s.Overlay, onStage(c.acting().acted(v)))
		return
	}
	s.Overlay = append(s.Overlay, onStage(c.acting().acted(v)))
	for b, button := range buttonNames {
		since, at := r.Now-c.sungAt[b], c.keys[b]
		singer := c.skit(r.Verses[verse].Singers+"_"+button, since)
		drawn := singer.drawing()
		if !singer.ended() {
			drawn = singer.shown(v)
		}
		if s.Overlay = append(s.Overlay, placedAt(drawn, at)); since < noteLitFor {
			s.Overlay = append(s.Overlay, mark("ring", noteMarkZoom, at.X, at.Y))
		}
		s.Overlay = append(s.Overlay, mark(button, noteMarkZoom, at.X, at.Y))
	}
	s.Overlay = append(s.Overlay, c.notes()...)
}

// notes are those on their way. They move even with reduced motion, as that is how the time is told.
func (c *chorus) notes() (all []vector.Placed) {
	r := c.rules
	for _, n := range r.Notes {
		if age := r.Now - n.At + r.Bar(); age >= 0 && age < 2*r.Bar() && !n.Sung {
			if s := c.skit("note_"+buttonNames[n.Button], age); !s.ended() {
				all = append(all, placedAt(s.drawing(), c.keys[n.Button]))
			}
		}
	}
	return all
}

func (c *chorus) guests(v core.View) (all []vector.Placed) {
	for i, came := range c.rules.Guests {
		if i == len(c.seats) {
			c.seats = append(c.seats, c.anchor("stage", "seat_"+strconv.Itoa(i)))
		}
		all = append(all, placedAt(c.skit("guest_"+strconv.Itoa(1+i%guestKinds), c.rules.Now-came).shown(v), c.seats[i]))
	}
	return all
}
