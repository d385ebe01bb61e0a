package meadow_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

// potter does at random what might use up the means to a wish: it cooks, gives treats, has a lesson or a bath, and changes the weather.
func (b *bot) potter(dice *rand.Rand) {
	for range 12 {
		treats := append(b.Sees().Pantry.Treats(), "")
		pick := func() string { return treats[dice.IntN(len(treats))] }
		switch dice.IntN(5) {
		case 0:
			b.Shown().Cook(meadow.Pair{pick(), pick()})
		case 1, 2:
			b.Shown().GiveTreat(pick())
		case 3:
			b.PlayOut(b.Shown().Begin(pet.Activity{Kind: []pet.ActivityKind{pet.Teaching, pet.Bathing}[dice.IntN(2)]}))
		case 4:
			b.use(pet.WeatherIcon)
		}
	}
}

func TestEveryWishThatIsOfferedCanBeGrantedThatDayInItsOrderAndNoneComesTwiceInAWeek(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	pettest.EachStart(func(start time.Time, seed uint64) {
		b, dice, last := hatched(t, start, seed), rand.New(rand.NewPCG(seed, 2)), map[string]int{}
		for d := range 240 {
			if d > 0 {
				b.ReturnAt(start.AddDate(0, 0, d))
			}
			wishes := slices.Clone(b.Shown().Wishes())
			if len(wishes) == 0 || len(wishes) > 3 {
				t.Fatalf("seed %d, day %d: the wishes are %v", seed, d, wishes)
			}
			b.potter(dice)
			for _, w := range wishes {
				if before, came := last[w.ID]; came && d-before <= 7 {
					t.Errorf("seed %d: %s came on days %d and %d", seed, w.ID, before, d)
				}
				b.PlayOut(b.Shown().Grant(w.ID))
				last[w.ID], seen[w.ID] = d, true
			}
			if i := slices.IndexFunc(b.Sees().Wishes, func(w meadow.Wanted) bool { return !w.Granted }); i >= 0 {
				t.Fatalf("seed %d, day %d: %+v could not be granted", seed, d, b.Sees().Wishes[i])
			}
			b.TwoVisits(start.AddDate(0, 0, d))
		}
	})
	for _, w := range meadow.AllWishes() {
		if !seen[w.ID] {
			t.Errorf("no fox ever wished for %s", w.ID)
		}
	}
	if len(seen) < 40 {
		t.Errorf("there are only %d wishes", len(seen))
	}
}

func TestATemperamentWishesMostForWhatItIsFondOf(t *testing.T) {
	base := hatched(t, pettest.MorningOf(time.May, 2), 1).kept(60).Saved().Meadow
	fond := func(id, temperament string) bool {
		return slices.ContainsFunc(meadow.AllWishes(), func(w meadow.Wish) bool { return w.ID == id && slices.Contains(w.Fond, temperament) })
	}
	share := func(wisher, of string) (n int) {
		m := meadow.Resume(base, pet.DefaultTuning().Companion.Meadow)
		for range 60 {
			m.Pass(day, meadow.Around{})
			m.Wish(meadow.Wisher{Stage: "grown", Temperament: wisher, Weather: "day"})
			for _, w := range m.View().Wishes {
				if fond(w.ID, of) {
					n++
				}
			}
		}
		return n
	}
	if own, other := share("bold", "bold"), share("sleepy", "bold"); own < other*3/2 {
		t.Errorf("a bold fox had %d bold wishes, and a sleepy one %d", own, other)
	}
}

// wishing is a twin whose only wish today is that one.
func (b *bot) wishing(id, subject string) *bot {
	s, twin := b.Saved(), &bot{t: b.t, Player: &pettest.Player{World: b.World}}
	s.Meadow.Wishes = s.Meadow.Wishes[:1]
	s.Meadow.Wishes[0].ID, s.Meadow.Wishes[0].Subject, s.Meadow.Wishes[0].Granted = id, subject, false
	twin.open(s, 0)
	return twin
}

func TestDoingWhatIsWishedForGrantsItOnceAndPays(t *testing.T) {
	kept := hatched(t, pettest.MorningOf(time.May, 2), 1).kept(12)
	for _, c := range []struct {
		id, subject string
		do          func(*bot)
	}{
		{"tickle", "belly", func(b *bot) { b.Shown().Pet(pet.Head); b.Shown().Pet(pet.Belly) }},
		{"high_ball", "", func(b *bot) { b.Shown().Throw() }},
		{"puddle", "rain", func(b *bot) { b.use(pet.WeatherIcon); b.use(pet.WeatherIcon) }},
		{"rocket", "box", func(b *bot) { b.Shown().PlayWith("box") }},
		{"big_top", "wave", func(b *bot) { b.Shown().AskTrick(pet.Wave) }},
		{"be_a_fish", "ocean", func(b *bot) { b.Played("goblins"); b.Played("ocean") }},
		{"map", "orchard", func(b *bot) { b.Shown().SendAway("orchard", "") }},
	} {
		b := kept.wishing(c.id, c.subject)
		acorns, bond := b.Sees().Acorns, b.Shown().View().Bond
		c.do(b)
		c.do(b)
		granted := slices.DeleteFunc(b.TakeDeeds(), func(d meadow.Deed) bool { return d.Kind != meadow.DeedWish })
		if len(granted) != 1 || granted[0].ID != c.id || b.Sees().Acorns < acorns+granted[0].Acorns || granted[0].Acorns == 0 || b.Shown().View().Bond <= bond {
			t.Errorf("%s: the deeds were %+v", c.id, granted)
		}
	}
}

func TestAWishThatIsNotGrantedFadesAtNightAndCostsNothing(t *testing.T) {
	b := hatched(t, pettest.MorningOf(time.May, 2), 1).kept(3)
	acorns, bond := b.Sees().Acorns, b.Shown().View().Bond
	if b.Leave(16 * time.Hour); b.Shown().Wishes() != nil || b.Sees().Wishes != nil || b.Sees().Acorns < acorns || b.Shown().View().Bond != bond {
		t.Errorf("at night it has %v", b.Sees().Wishes)
	}
}

func TestAWishThatThisBuildLacksHarmsNothing(t *testing.T) {
	b := hatched(t, pettest.MorningOf(time.May, 2), 1).wishing("dragon_ride", "dragon")
	if b.Shown().Grant("dragon_ride"); len(b.Shown().Wishes()) > 0 || b.Saved().Meadow.Wishes[0].ID != "dragon_ride" {
		t.Errorf("it shows %v", b.Shown().Wishes())
	}
}

func TestEveryMorningHasAWishHoweverSeldomThePlayerGrantsOne(t *testing.T) {
	pettest.EachStart(func(start time.Time, seed uint64) {
		b := hatched(t, start, seed)
		for d := 1; d < 90; d++ {
			if b.ReturnAt(start.AddDate(0, 0, d)); len(b.Shown().Wishes()) == 0 {
				t.Fatalf("seed %d: day %d has none", seed, d)
			}
			if w := b.Shown().Wishes()[0]; d%int(1+seed%4) == 0 && seed > 2 && w.For != meadow.WantPlace {
				b.Shown().Grant(w.ID)
			}
		}
	})
}
