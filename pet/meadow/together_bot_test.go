package meadow_test

import (
	"slices"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
)

// visitLength is the bot's time for one visit, and a press with its scene takes a share of that.
const visitLength, pressTakes, activityTakes = 3 * time.Minute, 10 * time.Second, 50 * time.Second

// A record is what one visit of the bot that goes by Today came to.
type record struct {
	deeds      []meadow.Deed
	affordable bool // the pedlar had something new within the purse
	repeats    int  // postcards that came again while a new one could be had
	chores     int  // presses for the card, the need, the book, the garden and the traces
}

// followToday is a visit of a player who meets the need, and then takes the lines of Today from the top until the time is up.
// It plays no minigame, and leaves the trip, and a wish for one, for last.
func (b *bot) followToday() (r record) {
	if _, _, card := b.News(); card {
		b.ReadNews()
		b.meadow().ReadAll()
		r.chores++
	}
	end := b.world.Now.Add(visitLength)
	b.Shown().KeepName()
	r.chores += b.care() + 1
	b.watch(pressTakes)
	r.affordable = slices.ContainsFunc(b.view().Wares, func(w meadow.Ware) bool { return !w.Sold && w.Price <= b.view().Acorns })
	var tried []pet.Line
	for b.world.Now.Before(end.Add(-pressTakes)) {
		b.care()
		l, found := b.nextLine(tried, false)
		if b.watch(pressTakes); !found {
			continue
		}
		tried = append(tried, l)
		if b.take(l); slices.Contains([]pet.LineKind{pet.LineCrop, pet.LineSow, pet.LineTraces}, l.Kind) {
			r.chores++
		}
		r.affordable = r.affordable || l.Kind == pet.LineWare
	}
	if l, found := b.nextLine(nil, true); found {
		if newToBeHad := len(b.view().Prospects) > 0; pet.FirstRefusal(b.Shown().Take(l)) == "" && newToBeHad && b.Saved().Foxes[pet.CompanionID].Trip.Card == "" {
			r.repeats++
		}
	}
	b.TakeJournal()
	r.deeds = b.TakeDeeds()
	return r
}

// care meets a need, waits out the celebration, and returns the presses that it took.
func (b *bot) care() (presses int) {
	for v := b.Shown().View(); v.State.Needy(); v = b.Shown().View() {
		b.Shown().Press(v.NextPress())
		presses++
	}
	if presses > 0 {
		b.watch(6 * time.Second)
	}
	return presses
}

func (b *bot) wanted(l pet.Line) meadow.Want {
	if i := slices.IndexFunc(b.view().Wishes, func(w meadow.Wanted) bool { return l.Kind == pet.LineWish && w.ID == l.ID }); i >= 0 {
		return b.view().Wishes[i].For
	}
	return ""
}

func (b *bot) nextLine(tried []pet.Line, leaving bool) (pet.Line, bool) {
	for _, l := range b.Shown().Today() {
		if l.InReserve && (!l.New || l.Kind == pet.LineWish) {
			b.t.Fatalf("%+v is no suggestion, and is in reserve", l)
		}
		leaves := l.Kind == pet.LineTrip || b.wanted(l) == meadow.WantPlace
		if (l.Acts() || l.Kind == pet.LineFurnishing) && !l.InReserve && leaves == leaving && b.wanted(l) != meadow.WantGame && !slices.Contains(tried, l) {
			return l, true
		}
	}
	return pet.Line{}, false
}

func (b *bot) take(l pet.Line) {
	if l.Kind == pet.LineFurnishing {
		b.meadow().Furnish(b.view().PlaceFor(l.ID))
	}
	b.playOut(b.Shown().Take(l))
	b.stepped()
}

// playOut finishes any activity that has begun.
func (b *bot) playOut(events []pet.Event) {
	for _, e := range events {
		if e.Activity.Kind == pet.Gaming {
			b.Played(e.Activity.ID)
		} else if e.Kind == pet.Began {
			b.watch(activityTakes)
			b.Shown().Finish()
		}
	}
}

// twoVisits are a day's, in the morning and the evening.
func (b *bot) twoVisits(morning time.Time) (all []record) {
	for _, at := range []time.Time{morning.Add(45 * time.Minute), morning.Add(11 * time.Hour)} {
		if at.After(b.world.Now) {
			b.returnAt(at)
		}
		all = append(all, b.followToday())
	}
	return all
}

// kept has been played for some days by the bot that goes by Today. It is then the next morning, and the fox is idle.
func (b *bot) kept(days int) *bot {
	start := b.world.Now
	for d := range days {
		b.twoVisits(start.AddDate(0, 0, d))
	}
	b.returnAt(start.AddDate(0, 0, days))
	b.ReadNews()
	b.watch(time.Second)
	b.TakeDeeds()
	return b
}
