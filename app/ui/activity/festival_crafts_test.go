package activity

import (
	"slices"
	"testing"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/play"
)

// crafter is a bot for the games of pairs, trimming and music. It acts once in so many turns, and errs by chance.
type crafter struct {
	*playmate
	dice  games.Dice
	every int
	errs  float64
	wait  int
	known map[int]string // what it has seen in each nook
	goal  int            // the nook it is making for, or -1
}

func (c *crafter) click(f *festival, at games.Vec) {
	for _, how := range []Pointing{Hovered, Pressed, Released} {
		f.Point(at.X, at.Y, how)
	}
}

func (c *crafter) turn(f *festival) {
	if k, is := f.mechanic.(*chorus); is {
		c.sing(f, k)
		return
	}
	k, seeking := f.mechanic.(*seek)
	if seeking {
		c.remember(k.rules)
	}
	if c.wait++; c.wait < c.every {
		return
	}
	if c.wait = 0; seeking {
		c.seek(f, k)
	} else {
		c.trim(f, f.mechanic.(*trim))
	}
}

// remember notes what is open, and forgets what has moved.
func (c *crafter) remember(r *play.Seek) {
	for i, n := range r.Nooks {
		if n.State == play.Uncovered {
			c.known[i] = n.Holds
		} else if c.known[i] != n.Holds || !n.Closed() {
			delete(c.known, i)
		}
	}
}

// wanted is a nook whose twin is known to be open or elsewhere, or else one that has not been seen.
func (c *crafter) wanted(r *play.Seek) int {
	if told, tells := r.Told(); tells {
		return told
	}
	open := slices.IndexFunc(r.Nooks, func(n play.Nook) bool { return n.State == play.Uncovered })
	closed := slices.DeleteFunc(c.dice.Perm(len(r.Nooks)), func(i int) bool { return !r.Nooks[i].Closed() })
	if c.dice.Chance(c.errs) {
		return closed[0]
	}
	for _, i := range closed {
		for j, holds := range c.known {
			if j != i && holds == c.known[i] && (open < 0 || open == j) {
				return i
			}
		}
	}
	return closed[max(slices.IndexFunc(closed, func(i int) bool { return c.known[i] == "" }), 0)]
}

func (c *crafter) seek(f *festival, k *seek) {
	r := k.rules
	if r.Phase != play.Choosing {
		c.goal = -1
		return
	}
	if c.goal < 0 || !r.Nooks[c.goal].Closed() {
		c.goal = c.wanted(r)
	}
	switch ahead := (c.goal - r.Mark + len(r.Nooks)) % len(r.Nooks); {
	case c.pointer:
		c.click(f, k.places()[c.goal])
		c.goal = -1
	case ahead == 0:
		c.press(f, pet.Middle)
		c.goal = -1
	case ahead <= len(r.Nooks)/2:
		c.press(f, pet.Right)
	default:
		c.press(f, pet.Left)
	}
}

// trim browses, and settles on about one in three of the things it looks at.
func (c *crafter) trim(f *festival, k *trim) {
	switch r := k.rules; {
	case !r.Waiting():
	case !c.pointer:
		c.press(f, pet.Button(c.dice.IntN(3)))
	case r.Phase == play.Choosing:
		c.click(f, offerAt(c.dice.IntN(play.Offered)))
	default:
		c.click(f, k.placesOf(r.Free()[c.dice.IntN(len(r.Free()))])[0])
	}
}

func (c *crafter) sing(f *festival, k *chorus) {
	for _, n := range k.rules.Notes {
		if late := k.rules.Now - n.At; late < 0 || late >= 3 {
			continue
		}
		if c.dice.Chance(c.errs) {
			n.Button = (n.Button + 1) % 3
		}
		if c.pointer {
			c.click(f, k.keys[n.Button])
		} else {
			c.press(f, n.Button)
		}
	}
}

func festivalsOf(mechanics ...string) []string {
	return slices.DeleteFunc(play.Festivals(), func(id string) bool { return !slices.Contains(mechanics, play.SettingOf(id).Mechanic) })
}

// checkDrawn fails for a picture of a pose that is not drawn.
func checkDrawn(t *testing.T, picture vector.Picture) {
	t.Helper()
	switch p := picture.(type) {
	case vector.Zoomed:
		checkDrawn(t, p.Picture)
	case cast.Fitted:
		checkDrawn(t, p.Picture)
	case fox.Scene:
		checkDrawn(t, p.Drawing)
	case cast.Drawing:
		if !p.Exists() {
			t.Errorf("%s has no pose %s", p.ID, p.Pose)
		}
	}
}

func TestAGoodCrafterTakesAboutAMinuteAndAClumsyOneTwoAtMost(t *testing.T) {
	const seeds = 3
	p := newPlaymate(t, readyAtOnce)
	for _, bot := range []struct {
		name    string
		pointer bool
		every   int // turns, of a quarter of a second
		errs    float64
		most    float64 // seconds to the finale, on average
		least   play.Grade
	}{
		{"keys", false, 2, 0.03, 80, play.Good},
		{"pointer", true, 4, 0.03, 80, play.Good},
		{"clumsy keys", false, 5, 0.5, 120, play.Fair},
		{"clumsy pointer", true, 10, 0.5, 120, play.Fair},
	} {
		for _, id := range festivalsOf("seek", "trim", "chorus") {
			mean, grades := 0.0, []play.Grade(nil)
			for seed := range uint64(seeds) {
				p.pointer = bot.pointer
				f := NewFestival(p.toy(seed), id).(*festival)
				c := &crafter{playmate: p, dice: games.NewDice(seed, 1), every: bot.every, errs: bot.errs, known: map[int]string{}, goal: -1}
				screens := p.celebrate(f, func() { c.turn(f) })
				mean += float64(len(screens)-play.Finale.Length()-play.Closing.Length()) / play.BeatsPerSecond / seeds
				grades = append(grades, f.rules.Game.Grade())
			}
			if t.Logf("%-14s %-13s %3.0f s, grades %v", bot.name, id, mean, grades); mean > bot.most || slices.Min(grades) < bot.least {
				t.Errorf("%s takes the %s bot %.0f s, for grades %v", id, bot.name, mean, grades)
			}
		}
	}
	for picture := range p.seen {
		checkDrawn(t, picture)
	}
}

func TestAPieceCanBeDraggedFromItsDishToItsPlace(t *testing.T) {
	p := newPlaymate(t, readyAtOnce)
	k := NewFestival(p.toy(1), "longest_night").(*festival).mechanic.(*trim)
	for k.rules.Put(); !k.rules.Waiting(); {
		k.rules.Beat()
	}
	want, from, to := play.Trimming{Kind: "bauble", Piece: k.rules.Offers[0], Place: 4}, offerAt(0), k.placesOf(4)[0]
	k.point(from.X, from.Y, Pressed)
	k.point(to.X, to.Y, Dragged)
	if k.point(to.X, to.Y, Released); len(k.rules.Made) != 2 || k.rules.Made[1] != want {
		t.Errorf("the tree has %v, want %v last", k.rules.Made, want)
	}
}

func TestAnOfferThatComesUpUnderThePointerIsMarked(t *testing.T) {
	p := newPlaymate(t, readyAtOnce)
	f := p.begun("harvest_moon")
	r, at := f.mechanic.(*trim).rules, offerAt(0)
	for f.Point(at.X, at.Y, Pressed); !r.Waiting(); {
		f.Beat(p.View())
	}
	if r.Trying.Piece != r.Offers[0] {
		t.Errorf("%s is marked, of %v", r.Trying.Piece, r.Offers)
	}
}

func TestUpAndDownMoveBetweenTheShelvesOfPots(t *testing.T) {
	k := NewFestival(newPlaymate(t, readyAtOnce).toy(1), "blossom").(*festival).mechanic.(*seek)
	for !k.rules.Waiting() {
		k.rules.Beat()
	}
	for _, step := range []struct{ down, want int }{{-1, 0}, {1, 2}, {1, 2}, {-1, 0}} {
		if k.tilt(step.down); k.rules.Mark != step.want {
			t.Errorf("%+v marks %d", step, k.rules.Mark)
		}
	}
}

func TestTheFinaleShowsWhatThePlayerMade(t *testing.T) {
	p := newPlaymate(t, readyAtOnce)
	for _, id := range festivalsOf("trim") {
		f := NewFestival(p.toy(1), id).(*festival)
		screens := p.celebrate(f, func() { p.press(f, pet.Middle) })
		made := f.mechanic.(*trim).rules.Made
		work, _ := screens[len(screens)-1].Overlay[0].Picture.(fox.Scene).Made.(handiwork)
		if len(made) > mostTrimmings || !slices.Equal(work.trimmings[:len(made)], made) {
			t.Errorf("the finale of %s shows %v, want %v", id, work.trimmings, made)
		}
	}
}

func TestAnIceCrystalIsMirroredSixWaysAndTwiceAsOftenOffTheAxes(t *testing.T) {
	flower := handiwork{work: stage{id: "frost_flowers"}.skit("work", 0).drawing(), ways: 6}
	for trimming, want := range map[play.Trimming]int{{Kind: "eye"}: 1, {Kind: "crystal"}: 6, {Kind: "crystal", Place: 1}: 6, {Kind: "crystal", Place: 2}: 12} {
		if got := len(flower.pens(vector.Probe(), trimming)); got != want {
			t.Errorf("%v has %d copies, want %d", trimming, got, want)
		}
	}
}
