package meadow_test

import (
	"cmp"
	"encoding/json"
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

const day = 24 * time.Hour

// A bot plays a companion. It reads only the views, and of a visitor only what its hint tells.
type bot struct {
	*pettest.Player
	t    testing.TB
	keen bool // it also makes it rain for those who like that

	trips    bool           // it sends the fox away whenever it can
	homebody bool           // the fox takes no trips, not even by itself
	sent     map[string]int // by place, and by place and thing
}

func hatched(t testing.TB, now time.Time, seed uint64) *bot {
	return &bot{Player: pettest.Hatched(t, now, false, seed), t: t}
}

func (b *bot) open(s pet.Saved, seed uint64) {
	tuning := pet.DefaultTuning()
	if b.homebody {
		tuning.Companion.Meadow.Wanders = 0
	}
	b.Open(b.t, s, tuning, seed)
}

// withTrips has the bot send the fox away, or else sees to it that there are no trips at all.
func (b *bot) withTrips(trips bool) *bot {
	b.trips, b.homebody, b.sent = trips, !trips, map[string]int{}
	b.open(b.Saved(), 0)
	return b
}

func (b *bot) text() []byte { return b.textOf(b.Saved()) }

func (b *bot) textOf(s pet.Saved) []byte {
	text, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		b.t.Fatal(err)
	}
	return text
}

// reopen goes through the text of a save.
func (b *bot) reopen(text []byte) {
	var s pet.Saved
	if err := json.Unmarshal(text, &s); err != nil {
		b.t.Fatal(err)
	}
	b.open(s, 0)
}

// twin plays on from b's save.
func (b *bot) twin() *bot {
	twin := &bot{t: b.t, Player: &pettest.Player{World: b.World}}
	twin.reopen(b.text())
	return twin
}

func (b *bot) use(icon pet.Icon) {
	for b.Shown().View().Lit != icon {
		b.Shown().Press(pet.Right)
	}
	b.Shown().Press(pet.Middle)
}

// visit is three minutes: care, a stroke, the guests, the pedlar, the wishes that take one press, the requests, the spots and a trip.
func (b *bot) visit() {
	if icon, needy := map[pet.State]pet.Icon{pet.Hungry: pet.FishIcon, pet.Pooped: pet.PoopIcon}[b.Shown().View().State]; needy {
		b.use(icon)
	}
	b.Shown().KeepName()
	b.World.Hidden, b.World.Reading = true, true // the bot has its eyes on the book
	b.Watch(3 * time.Minute)
	b.World.Hidden, b.World.Reading = false, false
	b.Shown().Pet(pet.Head)
	y := b.Sees()
	for _, g := range y.Guests {
		b.Home().Greet(g.Spot)
		b.Stepped()
	}
	b.Home().Tidy()
	b.Stepped()
	for _, ware := range y.Wares {
		if !ware.Sold && ware.Price <= b.Sees().Acorns {
			if why := b.Home().Buy(ware.ID); why != "" {
				b.t.Fatal(why)
			}
		}
	}
	for _, w := range b.Shown().Wishes() {
		if w.For != meadow.WantPlace && w.For != meadow.WantWeather {
			b.Shown().Grant(w.ID)
		}
	}
	b.Stepped()
	b.oblige()
	b.arrange()
	b.Stepped()
	if b.keen && y.Date.Day()%3 == 0 && b.Shown().View().Weather != pet.Rain {
		b.use(pet.WeatherIcon)
	}
	if b.trips {
		b.travel()
	}
	b.TakeJournal()
	b.TakeDeeds()
}

// oblige follows what Today says of requests, meetings and festivals, and so tends the garden and gives lessons.
func (b *bot) oblige() {
	for range 3 {
		for _, l := range b.Shown().Today() {
			switch {
			case l.Way.Step == meadow.StepGrow, l.Way.Step == meadow.StepRipen:
				b.Shown().Tend()
			case l.Way.Step == meadow.StepTeach:
				b.PlayOut(b.Shown().Pursue(l.Way))
			case l.Kind == pet.LineRequest, l.Kind == pet.LineMeeting, l.Kind == pet.LineFestival:
				b.PlayOut(b.Shown().Take(l))
			}
		}
	}
}

// travel picks the place with postcards to find that it has tried least, and packs what it has taken there least.
func (b *bot) travel() {
	y, tried := b.Sees(), map[string]int{}
	var near []string
	for _, p := range meadow.AllPlaces()[:len(y.Places)] {
		if p.Hours <= b.Shown().View().TripHours {
			near, tried[p.ID] = append(near, p.ID), b.sent[p.ID]
		}
	}
	found := map[string]int{}
	for _, c := range y.Postcards {
		place := meadow.PlaceOf(c.ID)
		if found[place]++; found[place] == len(meadow.CardsOf(place)) {
			tried[place] += 1 << 20
		}
	}
	if len(near) == 0 {
		return
	}
	to, packed := slices.MinFunc(near, func(a, b string) int { return tried[a] - tried[b] }), ""
	if len(y.Owned) > 0 {
		packed = slices.MinFunc(y.Owned, func(one, other string) int { return b.sent[to+one] - b.sent[to+other] })
		b.sent[to+packed]++
	}
	if b.sent[to]++; pet.FirstRefusal(b.Shown().SendAway(to, packed)) != "" {
		b.t.Fatalf("%+v would not go to %s", b.Shown().View(), to)
	}
}

// arrange puts out what is new, then what lures a stranger, then what lures the slightest friends.
func (b *bot) arrange() {
	y := b.Sees()
	wish := map[string]int{}
	for _, id := range y.Owned {
		wish[id] = 10
	}
	for _, e := range y.Journal {
		if e.Kind == meadow.EntryThing {
			wish[e.ID] = 0
		}
	}
	for _, v := range meadow.Visitors() {
		if f := y.Friends[v.ID]; f.Step < 3 && (len(v.Seasons) == 0 || slices.Contains(v.Seasons, y.Season)) {
			wish[v.Thing] += 4 - f.Step + min(len(v.Seasons), 1)*3
		}
	}
	wanted := slices.SortedStableFunc(slices.Values(y.Owned), func(a, b string) int { return cmp.Compare(wish[b], wish[a]) })
	wanted = wanted[:min(len(wanted), meadow.Spots)]
	for _, id := range wanted {
		if out := b.Sees().Out; !slices.Contains(out[:], id) {
			b.Home().PutOut(slices.IndexFunc(out[:], func(there string) bool { return !slices.Contains(wanted, there) }), id)
		}
	}
}

// playDay makes three visits, from a morning, and a keen player two more.
func (b *bot) playDay(morning time.Time) {
	hours := []time.Duration{0, 5, 12}
	if b.keen {
		hours = []time.Duration{0, 3, 5, 9, 12}
	}
	for _, later := range hours {
		if at := morning.Add(later * time.Hour); at.After(b.World.Now) {
			b.ReturnAt(at)
		}
		b.visit()
	}
}

func (b *bot) firsts() []meadow.Entry {
	return slices.DeleteFunc(slices.Clone(b.Sees().Journal), func(e meadow.Entry) bool { return !e.First })
}

func (b *bot) count(kind meadow.EntryKind) (n int) {
	for _, e := range b.Sees().Journal {
		if e.Kind == kind && e.First {
			n++
		}
	}
	return n
}

// kept has been played for some days by the bot that goes by Today. It is then the next morning, and the fox is idle.
func (b *bot) kept(days int) *bot {
	start := b.World.Now
	for d := range days {
		b.TwoVisits(start.AddDate(0, 0, d))
	}
	b.ReturnAt(start.AddDate(0, 0, days))
	b.ReadNews()
	b.Watch(time.Second)
	b.TakeDeeds()
	return b
}
