package meadow

import (
	"cmp"
	"slices"
)

// Need is something that a visitor asks for. stories.toml explains each kind.
type Need struct {
	For   NeedKind
	Of    string
	Count int // of a crop or a dish
}

// NeedKind tells needs apart.
type NeedKind string

// The kinds of need.
const (
	NeedCrop     NeedKind = "crop"
	NeedDish     NeedKind = "dish"
	NeedThing    NeedKind = "thing"
	NeedWear     NeedKind = "wear"
	NeedPostcard NeedKind = "postcard"
	NeedTrick    NeedKind = "trick"
	NeedStar     NeedKind = "star"
)

// IsFood reports whether meeting the need uses something up.
func (n Need) IsFood() bool { return n.For == NeedCrop || n.For == NeedDish }

// crops is how many of a crop it takes to grow or cook a need.
func (n Need) crops(crop string) int {
	if n.For == NeedCrop && n.Of == crop {
		return n.Count
	}
	return RecipeOf(n.Of).count(crop)
}

// Step is what the player must do next to meet a need.
type Step string

// The steps, and what a Way's With is for each.
const (
	StepNone   Step = "none"    // the need is met
	StepCook   Step = "cook"    //
	StepPutOut Step = "put_out" //
	StepPutOn  Step = "put_on"  //
	StepRipen  Step = "ripen"   // a crop, of which enough is in the beds
	StepGrow   Step = "grow"    // a crop
	StepTeach  Step = "teach"   // the trick whose lesson is next, or "" while the bond opens none
	StepTravel Step = "travel"  // a place
	StepBuy    Step = "buy"     // a ware, which the pedlar has for as long as it is needed
	StepPlay   Step = "play"    //
)

// byEffort lists the steps, the quickest first.
var byEffort = []Step{StepNone, StepCook, StepPutOut, StepPutOn, StepRipen, StepGrow, StepTeach, StepTravel, StepBuy, StepPlay}

// Way is how things stand with a need.
type Way struct {
	Need
	Step  Step
	With  string
	Price int // for StepBuy
	Days  int // for StepRipen: until the next is ripe
}

// effort orders ways. Of those that are met, food is last, as it is used up. A trick whose lessons are not open comes just before a minigame.
func (w Way) effort() int {
	switch effort := 2 * slices.Index(byEffort, w.Step); {
	case w.Step == StepNone && w.IsFood():
		return effort + 1
	case w.Step == StepTeach && w.With == "":
		return 2*slices.Index(byEffort, StepPlay) - 1
	default:
		return effort
	}
}

// AtHand reports whether one press takes the step now, with so many acorns.
func (w Way) AtHand(acorns int) bool {
	return slices.Index(byEffort, w.Step) < slices.Index(byEffort, StepRipen) || w.Step == StepBuy && w.Price <= acorns
}

// Request is a visitor's for its next chapter.
type Request struct {
	Visitor string
	Chapter int      // from 1
	Ways    []Way    // any one will do
	Earned  bool     // the friendship is that far already, so nothing is needed
	New     bool     // it was made today
	Ready   bool     // it can be met now
	ByPost  bool     // the visitor is out of season
	Choices []string // two furnishings, if the player is to choose one
}

// Best is the way that is quickest.
func (r Request) Best() Way {
	return slices.MinFunc(r.Ways, func(a, b Way) int { return cmp.Or(a.effort()-b.effort(), a.Price-b.Price) })
}

// RequestOf is a visitor's open request, if it has one.
func (v *View) RequestOf(visitor string) (Request, bool) {
	if i := slices.IndexFunc(v.Requests, func(r Request) bool { return r.Visitor == visitor }); i >= 0 {
		return v.Requests[i], true
	}
	return Request{}, false
}

// Needs reports whether a request would be met by whatever has an id.
func (v *View) Needs(id string) bool {
	return slices.ContainsFunc(v.Requests, func(r Request) bool {
		return !r.Earned && slices.ContainsFunc(r.Ways, func(w Way) bool { return w.Of == id })
	})
}

// Calling reports whether a guest has come with a request that is ready, or to meet another.
func (v *View) Calling(guest string) bool {
	r, _ := v.RequestOf(guest)
	pair := MeetingOf(v.Meeting).Of
	return r.Ready || v.Meeting != "" && slices.Contains(pair[:], guest)
}

// Feats are what the meadow cannot see of the player's doings. Each list has ids, and "" in its other places.
type Feats struct {
	Known, Teachable [8]string // tricks
	Starred          [3]string // minigames
}

// SetFeats tells them. They are not saved with the meadow.
func (m *Meadow) SetFeats(f Feats) {
	if f != m.feats {
		m.feats = f
		m.revision++
	}
}

func (m *Meadow) requests() (all []Request) {
	for _, id := range m.asking() {
		f, story := m.now.Friends[id], StoryOf(id)
		r := Request{Visitor: id, Chapter: f.Told + 1, Earned: f.Step > f.Told, ByPost: !m.inSeason(id)}
		for _, n := range story.Chapters[f.Told].needs() {
			r.Ways = append(r.Ways, m.wayTo(n))
		}
		if r.Chapter == Chapters && len(story.Leaves) > 1 {
			r.Choices = story.Leaves
		}
		r.New = m.now.Asked == m.now.Days && id == m.now.Requests[len(m.now.Requests)-1]
		r.Ready = r.Earned || r.Best().Step == StepNone
		all = append(all, r)
	}
	return all
}

// wanting lists the ways of the requests that are not ready.
func (m *Meadow) wanting() (ways []Way) {
	for _, r := range m.requests() {
		if !r.Ready {
			ways = append(ways, r.Ways...)
		}
	}
	return ways
}

func (m *Meadow) wayTo(n Need) Way {
	w := Way{Need: n}
	if w.Step, w.With = m.stepTo(n); w.Step == StepBuy {
		w.Price = catalogue().prices[w.With]
	}
	if w.Step == StepGrow {
		if coming, days := m.inBeds(w.With); m.spare()[w.With]+coming >= n.crops(w.With) {
			w.Step, w.Days = StepRipen, days
		}
	}
	return w
}

func (m *Meadow) stepTo(n Need) (step Step, with string) {
	switch {
	case n.IsFood():
		return m.stepToFood(n)
	case n.For == NeedThing && slices.Contains(m.now.Out[:], n.Of),
		n.For == NeedWear && m.Outfit().Has(n.Of),
		n.For == NeedPostcard && m.hasCard(n.Of),
		n.For == NeedTrick && slices.Contains(m.feats.Known[:], n.Of),
		n.For == NeedStar && slices.Contains(m.feats.Starred[:], n.Of):
		return StepNone, ""
	case n.For == NeedStar:
		return StepPlay, ""
	case n.For == NeedTrick && slices.Contains(m.feats.Teachable[:], n.Of):
		return StepTeach, n.Of
	case n.For == NeedTrick:
		return StepTeach, ""
	case n.For == NeedPostcard:
		return StepTravel, PlaceOf(n.Of)
	case m.owns(n.Of):
		return StepPutOut, ""
	case m.has(n.Of):
		return StepPutOn, ""
	case catalogue().homes[n.Of] != "":
		return StepTravel, catalogue().homes[n.Of]
	}
	return StepBuy, n.Of
}

func (m *Meadow) stepToFood(n Need) (step Step, with string) {
	spare := m.spare()
	if spare[n.Of] >= n.Count {
		return StepNone, ""
	}
	step = StepCook
	for _, c := range Crops() {
		switch {
		case spare[c.ID] >= n.crops(c.ID):
		case c.Price > 0 && !m.bought(c.ID):
			return StepBuy, c.ID
		default:
			step, with = StepGrow, c.ID
		}
	}
	return step, with
}

// unasked is a pantry without the food that the open requests need, or the crops for it.
func (m *Meadow) unasked(p Pantry) Pantry {
	for _, id := range m.asking() {
		f := m.now.Friends[id]
		for _, n := range StoryOf(id).Chapters[f.Told].needs() {
			if n.IsFood() && f.Step == f.Told {
				p = p.without(n.Of, n.Count)
			}
		}
	}
	return p
}

// inReach reports whether the player could set about a need today, without a minigame.
func (m *Meadow) inReach(n Need) bool {
	if n.For == NeedStar || n.IsFood() && !m.Knows(Garden) || n.For == NeedDish && !m.Knows(Kitchen) {
		return false
	}
	switch step, with := m.stepTo(n); step {
	case StepTeach:
		return with != "" && m.Knows(Lessons)
	case StepTravel:
		return m.Hours(with) > 0 && m.Knows(Trips)
	default:
		return true
	}
}
