package pettest

import (
	"slices"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
)

// visitLength is the bot's time for one visit, and a press with its scene takes a share of that.
const (
	visitLength   = 3 * time.Minute
	pressTakes    = 10 * time.Second
	taleTakes     = 20 * time.Second  // more, for a chapter or a meeting
	activityTakes = 50 * time.Second  // more
	festivalTakes = 100 * time.Second // more
)

// Record is what one visit of the bot that goes by Today came to.
type Record struct {
	Deeds      []meadow.Deed
	Affordable bool // the pedlar had something new within the purse
	Repeats    int  // postcards that came again while a new one could be had
	Chores     int  // presses for the card, the need, the book, the garden and the traces
}

// FollowToday is a visit of a player who meets the need, and then takes the lines of Today from the top until the time is up.
// It plays no minigame, and leaves the trip, and a wish for one, for last.
func (p *Player) FollowToday() (r Record) {
	if _, _, card := p.News(); card {
		p.ReadNews()
		p.Home().ReadAll()
		r.Chores++
	}
	end := p.World.Now.Add(visitLength)
	p.Shown().KeepName()
	r.Chores += p.Care() + 1
	p.Watch(pressTakes)
	r.Affordable = slices.ContainsFunc(p.Sees().Wares, func(w meadow.Ware) bool { return !w.Sold && w.Price <= p.Sees().Acorns })
	var tried []pet.Line
	for p.World.Now.Before(end.Add(-pressTakes)) {
		p.Care()
		l, found := p.nextLine(tried, false)
		if p.Watch(pressTakes); !found {
			continue
		}
		tried = append(tried, l)
		if p.Take(l); slices.Contains([]pet.LineKind{pet.LineCrop, pet.LineSow, pet.LineTraces}, l.Kind) {
			r.Chores++
		}
		r.Affordable = r.Affordable || l.Kind == pet.LineWare
	}
	if l, found := p.nextLine(nil, true); found {
		if newToBeHad := len(p.Sees().Prospects) > 0; pet.FirstRefusal(p.Shown().Take(l)) == "" && newToBeHad && p.Saved().Foxes[pet.CompanionID].Trip.Card == "" {
			r.Repeats++
		}
	} else if p.Sees().Prospects == nil {
		p.travelForRequest()
	}
	p.TakeJournal()
	r.Deeds = p.TakeDeeds()
	return r
}

// travelForRequest sends the fox on a trip that Today does not offer, if a request's page says that it will bring what is needed.
func (p *Player) travelForRequest() {
	for _, r := range p.Sees().Requests {
		if w := r.Best(); !r.Ready && w.Step == meadow.StepTravel {
			p.Shown().SendAway(w.With, "")
		}
	}
}

// Care meets a need, waits out the celebration, and returns the presses that it took.
func (p *Player) Care() (presses int) {
	for v := p.Shown().View(); v.State.Needy(); v = p.Shown().View() {
		p.Shown().Press(v.NextPress())
		presses++
	}
	if presses > 0 {
		p.Watch(6 * time.Second)
	}
	return presses
}

func (p *Player) wanted(l pet.Line) meadow.Want {
	if i := slices.IndexFunc(p.Sees().Wishes, func(w meadow.Wanted) bool { return l.Kind == pet.LineWish && w.ID == l.ID }); i >= 0 {
		return p.Sees().Wishes[i].For
	}
	return ""
}

func (p *Player) nextLine(tried []pet.Line, leaving bool) (pet.Line, bool) {
	for _, l := range p.Shown().Today() {
		leaves := l.Kind == pet.LineTrip || p.wanted(l) == meadow.WantPlace
		if (l.Acts() || l.Kind == pet.LineFurnishing) && !l.InReserve && leaves == leaving && p.wanted(l) != meadow.WantGame && !slices.Contains(tried, l) {
			return l, true
		}
	}
	return pet.Line{}, false
}

// Take does what a line of Today offers, or puts a furnishing where the den offers to.
func (p *Player) Take(l pet.Line) {
	if l.Kind == pet.LineFurnishing {
		p.Home().Furnish(p.Sees().PlaceFor(l.ID))
	}
	p.PlayOut(p.Shown().Take(l))
	if l.Kind == pet.LineRequest {
		p.Watch(pressTakes) // its page comes first
	}
	if l.Kind == pet.LineMeeting || l.Kind == pet.LineRequest && l.Way.Step == meadow.StepNone {
		p.Watch(taleTakes)
	}
	p.Stepped()
}

// PlayOut finishes any activity that has begun.
func (p *Player) PlayOut(events []pet.Event) {
	for _, e := range events {
		if e.Activity.Kind == pet.Gaming {
			p.Played(e.Activity.ID)
		} else if e.Kind == pet.Began {
			p.Watch(map[bool]time.Duration{false: activityTakes, true: festivalTakes}[e.Activity.Kind == pet.Festive])
			p.Shown().Finish()
		}
	}
}

// TwoVisits are a day's, in the morning and the evening.
func (p *Player) TwoVisits(morning time.Time) (all []Record) {
	for _, at := range []time.Time{morning.Add(45 * time.Minute), morning.Add(11 * time.Hour)} {
		if at.After(p.World.Now) {
			p.ReturnAt(at)
		}
		all = append(all, p.FollowToday())
	}
	return all
}
