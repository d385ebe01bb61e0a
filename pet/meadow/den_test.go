package meadow_test

import (
	"encoding/json"
	"image"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

// withDen is a meadow whose den has just opened, with all in the catalogue owned, the robin's memento and every postcard.
func withDen(change func(*meadow.Saved)) *meadow.Meadow {
	tuning := pet.DefaultTuning().Companion.Meadow
	m := meadow.Resume(meadow.Saved{}, tuning)
	m.Begin(pettest.MorningOf(time.May, 1), false, 1)
	m.Meet(meadow.Den)
	s := m.Saved()
	for _, f := range slices.Concat(meadow.Furnishings(), meadow.Walls(), meadow.Floors()) {
		if !f.Start {
			s.ForDen = append(s.ForDen, f.ID)
		}
	}
	for _, card := range meadow.AllPostcards() {
		s.Postcards = append(s.Postcards, meadow.Card{ID: card.ID})
	}
	s.Friends = map[string]meadow.Friend{"robin": {Visits: 30, Step: 3}, "mouse": {Visits: 20, Step: 2}}
	if change != nil {
		change(&s)
	}
	return meadow.Resume(s, tuning)
}

func placedIn(m *meadow.Meadow) (ids []string) {
	for _, p := range m.View().Room.Placed {
		ids = append(ids, p.ID)
	}
	return ids
}

func TestTheDenOpensWithItsStartersInPlaceAndNoneOfThemNew(t *testing.T) {
	m := withDen(nil)
	for _, f := range slices.Concat(meadow.Furnishings(), meadow.Walls(), meadow.Floors()) {
		if y := m.View(); y.Room.Has(f.ID) != f.Start || y.NewForDen(f.ID) == f.Start {
			t.Errorf("%s is in the den: %v, and new: %v", f.ID, y.Room.Has(f.ID), y.NewForDen(f.ID))
		}
	}
	for _, p := range m.Saved().Room.Placed {
		if p != p.Within() {
			t.Errorf("%+v is not on its surface", p)
		}
	}
	if m.PutAway("nest_bed"); m.View().NewForDen("nest_bed") || m.CanUse("nest_bed") {
		t.Error("a starter that was put away is new, or can be used")
	}
}

func TestEverythingStaysOnItsOwnSurfaceHoweverWildThePlace(t *testing.T) {
	m, wild := withDen(nil), []int{math.MinInt, -1, 0, 100, 300, 700, math.MaxInt}
	ids := []string{meadow.FramedPostcard + "orchard_1", meadow.ShelvedMemento + "robin"}
	for _, f := range meadow.Furnishings() {
		ids = append(ids, f.ID)
	}
	for _, id := range ids {
		for i := range len(wild) * len(wild) {
			m.Furnish(meadow.Placement{ID: id, X: wild[i%len(wild)], Y: wild[i/len(wild)]})
			p, _ := m.View().Room.Find(id)
			onIt := map[meadow.Surface]bool{
				meadow.OnWall: p.Box().Max.Y < meadow.FloorTop, meadow.AsRug: p.Box().Min.Y > meadow.FloorTop, meadow.OnFloor: p.Y > meadow.FloorTop,
			}
			if !onIt[meadow.SurfaceOf(id)] || p.Box().Empty() || !p.Box().In(image.Rect(0, 0, meadow.RoomWidth, meadow.RoomHeight)) {
				t.Fatalf("%s covers %v", id, p.Box())
			}
		}
		m.PutAway(id) // they do not all fit at once
	}
}

func TestRugsLieBeneathWhatHangsAndTheFloorGoesFromBackToFront(t *testing.T) {
	m := withDen(func(s *meadow.Saved) { s.Room.Placed = nil })
	for _, p := range []meadow.Placement{{ID: "fern", Y: 340}, {ID: "piano", Y: 230}, {ID: "porthole"}, {ID: "leaf_rug", Y: 360}, {ID: "ancestor"}, {ID: "porthole"}} {
		m.Furnish(p)
	}
	if got := placedIn(m); !slices.Equal(got, []string{"leaf_rug", "ancestor", "porthole", "piano", "fern"}) {
		t.Errorf("the order is %q", got)
	}
}

func TestMovingOrFlippingIsNoDeedAndOnlyTheFirstPlacingIsAFirst(t *testing.T) {
	m := withDen(nil)
	before := m.View()
	m.Furnish(meadow.Placement{ID: "piano", X: 200, Y: 240})
	m.Furnish(meadow.Placement{ID: "piano", X: 300, Y: 300, Flipped: true})
	if p, _ := m.View().Room.Find("piano"); p != (meadow.Placement{ID: "piano", X: 300, Y: 300, Flipped: true}) || before.Room.Has("piano") {
		t.Errorf("it is at %+v, or an old view has changed", p)
	}
	if m.PutAway("piano"); m.View().Room.Has("piano") || !slices.Contains(m.View().ForDen, "piano") {
		t.Error("it is still out, or is lost")
	}
	for _, id := range []string{"piano", "rose_wall", "rose_wall"} {
		m.Furnish(meadow.Placement{ID: id})
	}
	want := []meadow.Deed{{Kind: meadow.DeedFurnish, ID: "piano", First: true}, {Kind: meadow.DeedFurnish, ID: "piano"}, {Kind: meadow.DeedFurnish, ID: "rose_wall", First: true}}
	if got := m.TakeDeeds(); !slices.Equal(got, want) {
		t.Errorf("the deeds are %+v", got)
	}
}

func TestOnlyWhatThePlayerHasGoesInAndOnlyOnceTheDenIsMet(t *testing.T) {
	m := withDen(func(s *meadow.Saved) { s.ForDen, s.Postcards, s.Room.Placed = nil, s.Postcards[:1], nil })
	for _, id := range []string{"", "piano", "rose_wall", "drum", "postcard:", "postcard:orchard_2", "memento:mouse", "postcard:orchard_1", "memento:robin"} {
		m.Furnish(meadow.Placement{ID: id})
	}
	if got := placedIn(m); !slices.Equal(got, m.View().Hangings()) || len(got) != 2 || m.View().Room.Wall != "bark_wall" {
		t.Errorf("in the den are %q, of %q", got, m.View().Hangings())
	}
	shut := withDen(func(s *meadow.Saved) { s.Features, s.Room = nil, meadow.Room{} })
	if shut.Furnish(meadow.Placement{ID: "piano"}); !reflect.DeepEqual(shut.Saved().Room, meadow.Room{}) {
		t.Error("a den that is not open was furnished")
	}
}

func TestAFullDenTakesNoMoreButCanStillBeRearranged(t *testing.T) {
	m := withDen(nil)
	for _, id := range slices.Concat(m.View().ForDen, m.View().Hangings()) {
		m.Furnish(meadow.Placement{ID: id})
	}
	last := m.View().Hangings()[len(m.View().Hangings())-1]
	if r := m.View().Room; len(r.Placed) != meadow.MostPlaced || r.Takes(last) || !r.Takes("piano") || !r.Takes("bark_wall") {
		t.Fatalf("it holds %d", len(r.Placed))
	}
	m.PutAway("piano")
	if m.Furnish(meadow.Placement{ID: last}); !m.View().Room.Has(last) {
		t.Error("no room was made")
	}
}

func TestWhatThisBuildDoesNotKnowIsKeptInTheSaveAndNeverShown(t *testing.T) {
	m := withDen(func(s *meadow.Saved) {
		text := `{"wall": "gold_wall", "floor": "piano", "placed": [{"id": "harp", "x": 5, "y": 7}, {"id": "postcard:mars_1"}, {"id": "rose_wall"},
			{"id": "fern", "x": -2000000000, "y": 2000000000}, {"id": "fern", "x": 300, "y": 300}]}`
		if s.Room = (meadow.Room{}); json.Unmarshal([]byte(text), &s.Room) != nil || s.Validate() != nil {
			t.Fatal("the save was refused")
		}
	})
	m.Furnish(m.View().PlaceFor("piano"))
	if r := m.View().Room; !slices.Equal(placedIn(m), []string{"piano", "fern"}) || r.Placed[1] != r.Placed[1].Within() || r.Wall != "bark_wall" || r.Floor != "earth_floor" {
		t.Errorf("the view has %+v", r)
	}
	if r := m.Saved().Room; !slices.Contains(r.Placed, meadow.Placement{ID: "harp", X: 5, Y: 7}) || r.Wall != "gold_wall" {
		t.Errorf("the save has %+v", r)
	}
}

func TestTheFirstGiftsFindPlacesThatHideLittle(t *testing.T) {
	m := withDen(nil)
	for _, f := range meadow.Furnishings()[:12] {
		p := m.View().PlaceFor(f.ID)
		for _, other := range m.View().Room.Without(f.ID).Placed {
			hidden := p.Box().Intersect(other.Box()).Size()
			if meadow.SurfaceOf(other.ID) == meadow.SurfaceOf(f.ID) && 4*hidden.X*hidden.Y > p.Box().Dx()*p.Box().Dy() {
				t.Errorf("%s overlaps %s by %v", f.ID, other.ID, hidden)
			}
		}
		if m.Furnish(p); m.View().PlaceFor(f.ID) != p {
			t.Errorf("%s is not where it was put", f.ID)
		}
	}
}
