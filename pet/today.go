package pet

import (
	"cmp"
	"slices"

	"foxling/pet/meadow"
)

// Today lists what there is to do, with one line at most of each kind but wishes, requests, crops, guests and those in reserve.
// It is empty unless this is a companion with a meadow.
func (f *Fox) Today() []Line {
	if !f.resident() || !f.household.meadow.Begun() {
		return nil
	}
	t := today{View: f.household.meadow.View()}
	for _, w := range f.Wishes() {
		t.add(Line{Kind: LineWish, ID: w.ID, With: w.Subject, Done: w.Granted, New: !t.Done.Has(meadow.DeedWish, w.ID)})
	}
	if l := (Line{Kind: LineFeature, ID: string(t.Newest), New: true}); t.Newest != "" && !l.Tried(t.Done) {
		t.add(l)
	}
	if slices.Contains(t.Festivals, t.Festival) { // not one that a clock set back has brought
		t.add(Line{Kind: LineFestival, ID: t.Festival, Done: slices.Contains(t.Joined, t.Festival), New: !t.Done.Has(meadow.DeedFestival, t.Festival)})
	}
	t.family(f)
	t.requests(true)
	if t.Meeting != "" {
		t.add(Line{Kind: LineMeeting, ID: t.Meeting, New: true})
	}
	if card, unread := f.household.meadow.Unread(); unread {
		t.add(Line{Kind: LinePostcard, ID: card.ID})
	}
	t.garden()
	t.guests()
	home := f.up() && f.now.State != Travelling
	if home && f.now.Muddy {
		t.add(Line{Kind: LineBath, New: !t.Done.Has(meadow.DeedBath, "")})
	}
	if l := f.now.Bond.lessonFor(""); home && l.Ready && t.Knows(meadow.Lessons) {
		t.add(Line{Kind: LineLesson, ID: string(l.Trick), Count: l.Taught + 1, New: l.Taught == 0})
	}
	t.requests(false)
	t.suggest(f, home)
	t.ware()
	t.trip(f)
	for t.rows() > mostRows && len(t.suggested) > 1 { // by the date, so that one that is ignored holds up no other
		i := t.Date.YearDay() % len(t.suggested)
		t.lines[t.suggested[i]].InReserve = true
		t.suggested = slices.Delete(t.suggested, i, i+1)
	}
	return t.lines
}

// mostRows is what suggestions may bring the list up to, beside the wishes. One is always made, and the rest wait their turn.
const mostRows = 6

// rows measures the list without its wishes. All crops are one row, all guests are one, and a line with a long text is two.
func (t *today) rows() (n int) {
	for i, l := range t.lines {
		switch {
		case l.Kind == LineWish, l.InReserve, i > 0 && l.Kind == t.lines[i-1].Kind && l.Kind != LineRequest:
		case l.Kind.Long():
			n += 2
		default:
			n++
		}
	}
	return n
}

// suggest adds what the player has and has never tried. The fox is needed for some, and must be home.
func (t *today) suggest(f *Fox, home bool) {
	m := f.household.meadow
	if home {
		t.untried(LineThing, t.Owned, nil)
	}
	t.untried(LineLure, t.Lures(), nil)
	if t.Knows(meadow.Den) {
		t.untried(LineFurnishing, slices.Concat(t.ForDen, t.Mementos()), t.NewForDen)
	}
	cookable := func(id string) bool { return t.Free.Holds(meadow.RecipeOf(id)) }
	t.untried(LineDish, t.Told, cookable)
	if t.Knows(meadow.Kitchen) {
		t.untried(LineRiddle, t.Riddles(), cookable)
	}
	if !home {
		return
	}
	t.untried(LineWear, t.Wardrobe, func(id string) bool { return !m.Outfit().Has(id) })
	t.untried(LineTreat, t.Pantry.Treats(), func(id string) bool {
		return t.Knows(meadow.Treats) && id != m.WishedTreat() && t.Free[id] > 0 && f.againstTreat(id) == ""
	})
	t.untried(LineMissed, t.Festivals, func(id string) bool { return id != t.Festival })
	t.untried(LineUse, t.ForDen, m.CanUse)
	if t.Knows(meadow.Hiding) && t.Newest != meadow.Hiding {
		t.untried(LineHide, []string{""}, nil)
	}
}

// today is the list as it is made.
type today struct {
	*meadow.View
	lines     []Line
	suggested []int // the suggestions among them that are not in reserve
}

func (t *today) add(l Line) { t.lines = append(t.lines, l) }

// untried suggests the newest of some ids that has never been Tried, and has the others in reserve. possible may be nil.
func (t *today) untried(kind LineKind, ids []string, possible func(string) bool) {
	first := len(t.lines)
	for _, id := range slices.Backward(ids) {
		if l := (Line{Kind: kind, ID: id, New: true, InReserve: len(t.lines) > first}); !l.Tried(t.Done) && (possible == nil || possible(id)) {
			t.add(l)
		}
	}
	if len(t.lines) > first {
		t.suggested = append(t.suggested, first)
	}
}

// requests adds those that are new or ready, or else the others.
func (t *today) requests(news bool) {
	for _, r := range t.Requests {
		way := r.Best()
		if r.Earned {
			way = meadow.Way{Step: meadow.StepNone}
		}
		if (r.New || r.Ready) == news {
			t.add(Line{Kind: LineRequest, ID: r.Visitor, Count: r.Chapter, Way: way, Waits: !way.AtHand(t.Acorns), New: news})
		}
	}
}

func (t *today) garden() {
	from, bare, growing := len(t.lines), 0, Line{Kind: LineGrowing, Done: true}
	for _, b := range t.Beds {
		switch i := slices.IndexFunc(t.lines[from:], func(l Line) bool { return l.ID == b.Crop }); {
		case b.Growth == meadow.Bare:
			bare++
		case b.Growth != meadow.Ripe:
			if growing.Done = growing.Done && b.Watered; growing.ID == "" || b.Days < growing.Count {
				growing.ID, growing.Count = b.Crop, b.Days
			}
		case i >= 0:
			t.lines[from+i].Count += b.Yield
		default:
			t.add(Line{Kind: LineCrop, ID: b.Crop, Count: b.Yield, New: !t.Done.Has(meadow.DeedPick, b.Crop)})
		}
	}
	switch {
	case len(t.lines) > from:
	case bare > 0:
		t.add(Line{Kind: LineSow, ID: t.NextCrop, Count: bare, New: !t.Done.Has(meadow.DeedSow, t.NextCrop)})
	case growing.ID != "":
		t.add(growing)
	}
}

func (t *today) guests() {
	for _, g := range t.Guests {
		t.add(Line{Kind: LineGuest, ID: g.ID, With: g.Fox.Name, Count: g.Spot, Done: g.Greeted, New: !t.Done.Has(meadow.DeedGreet, g.ID)})
	}
	if n := len(t.Traces); n > 0 {
		t.add(Line{Kind: LineTraces, ID: t.Traces[n-1].ID, Count: n})
	}
}

// ware offers what is put by, and nothing else while the player saves for that. Otherwise it is the dearest that
// can be afforded beside what the requests need.
func (t *today) ware() {
	first, spare := len(t.lines), t.Acorns
	for _, r := range t.Requests {
		if !r.Ready {
			spare -= r.Best().Price
		}
	}
	saving := slices.ContainsFunc(t.Wares, func(w meadow.Ware) bool { return w.PutBy })
	for _, w := range slices.Backward(t.Wares) {
		if !w.Sold && w.PutBy == saving && (w.Price <= spare || w.PutBy && w.Price <= t.Acorns) {
			t.add(Line{Kind: LineWare, ID: w.ID, Count: w.Price, New: true, InReserve: len(t.lines) > first})
		}
	}
}

// trip offers the shortest trip with a new postcard that there is time for, and one that is wished or asked for before that.
func (t *today) trip(f *Fox) {
	m := f.household.meadow
	if f.now.State == Travelling {
		t.add(Line{Kind: LineTrip, ID: f.now.Trip.To, With: f.now.Trip.Packed, Done: true, New: f.now.Trip.Card != ""})
		return
	}
	wish, _ := m.OpenWish(meadow.WantPlace)
	hours := func(place string) int {
		switch {
		case place == wish.Subject:
			return -1
		case t.Needs(meadow.CardsOf(place)[0]):
			return 0
		}
		return m.Hours(place)
	}
	near := slices.DeleteFunc(slices.Clone(t.Prospects), func(p meadow.Prospect) bool { return m.Hours(p.To) > m.Longest(f.timeToTravel()) })
	if f.up() && f.stage() != Kit && len(near) > 0 {
		best := slices.MinFunc(near, func(a, b meadow.Prospect) int { return cmp.Compare(hours(a.To), hours(b.To)) })
		t.add(Line{Kind: LineTrip, ID: best.To, With: best.Packed, New: true})
	} else if f.up() {
		t.tripForAFriend(f)
	}
}
