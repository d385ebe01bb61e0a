//go:build !race

package book

import (
	"image"
	"slices"
	"testing"

	"foxling/assets/cast"
	"foxling/assets/golden"
	"foxling/assets/lang"
	"foxling/pet/meadow"
	"foxling/widgets"
	"foxling/widgets/fittest"
)

// furnished has everything for the den owned, and so many things put where the rules suggest.
func furnished(t testing.TB, placed int) (*reader, *meadow.View) {
	var ids []string
	for _, f := range slices.Concat(meadow.Furnishings(), meadow.Walls(), meadow.Floors()) {
		if !f.Start {
			ids = append(ids, f.ID)
		}
	}
	r := furnishing(t, ids...)
	y := r.editMeadow()
	y.Friends = map[string]meadow.Friend{}
	for _, v := range meadow.Visitors() {
		y.Friends[v.ID] = meadow.Friend{Visits: 22, Step: meadow.Chapters}
	}
	for _, c := range meadow.AllPostcards() {
		y.Postcards = append(y.Postcards, meadow.Card{ID: c.ID})
	}
	for _, id := range slices.Concat(y.ForDen, y.Hangings()) {
		if len(y.Room.Placed) < placed && meadow.SurfaceOf(id) != "" {
			y.Room = y.Room.With(y.PlaceFor(id))
		}
	}
	return r, y
}

func TestTheDenWithSomethingInHandLooksLikeItsGolden(t *testing.T) {
	r, _ := furnished(t, 10)
	r.turnWith(Den, "easel")
	golden.Check(t, "den_in_hand", r.window.Canvas().Capture())
}

func TestEveryDrawerAndButtonOfTheDenFitsInEveryLanguage(t *testing.T) {
	r, y := furnished(t, 1)
	r.paintTiny()
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		check := fittest.NewReader(t, fittest.Page(fittest.Plate(30, -headroom, 860, headroom+570), widgets.SmallestText))
		for _, id := range slices.Concat(y.ForDen, y.Hangings()) {
			state := denState{remark: aboutInDen(id)}
			if y.Room.Placed = nil; meadow.SurfaceOf(id) != "" {
				y.Room, state.selected = y.Room.With(meadow.Placement{ID: id}), id
			}
			r.open = []*page{{build: den, den: state}}
			r.draw()
			check.Read(id, fittest.PartsOf(r.holder, nil))
		}
		all, friends := y.Postcards, y.Friends
		y.Postcards, y.Friends = nil, nil
		for _, state := range []denState{{hand: denHand{Placement: y.PlaceFor("piano")}}, {drawer: hangingsDrawer, remark: lang.Say("den.book.full")}} {
			r.open = []*page{{build: den, den: state}}
			fittest.InBothWordings(func() {
				r.draw()
				check.Read("den", fittest.PartsOf(r.holder, nil))
			})
		}
		y.Postcards, y.Friends = all, friends
	})
}

func BenchmarkOpeningAFullDen(b *testing.B) {
	r, _ := furnished(b, meadow.MostPlaced)
	for b.Loop() {
		r.printer = newPrinter(r.window.Canvas(), 1)
		r.TurnTo(Den)
		for _, sprite := range r.printer.sprites {
			sprite.Pixels()
		}
	}
}

// hungWithPostcards has every one on the den's wall.
func hungWithPostcards(t testing.TB) *reader {
	r, y := furnished(t, 0)
	for _, c := range y.Postcards {
		y.Room = y.Room.With(y.PlaceFor(meadow.FramedPostcard + c.ID))
	}
	return r
}

func TestAWallOfPostcardsIsPaintedOverTheFirstFewBeats(t *testing.T) {
	r := hungWithPostcards(t)
	r.paintTiny()
	painted := func() (n int) {
		for _, sprite := range r.printer.sprites[:r.printer.used] {
			if sprite.Picture() != nil {
				n++
			}
		}
		return n
	}
	r.TurnTo(Den)
	first := painted()
	if r.wait(4); painted()-first != len(meadow.AllPostcards())-postcardsInABeat {
		t.Errorf("%d pictures are painted at first, and %d later", first, painted())
	}
}

func BenchmarkOpeningADenHungWithEveryPostcard(b *testing.B) {
	r := hungWithPostcards(b)
	for b.Loop() {
		cast.Forget()
		r.printer = newPrinter(r.window.Canvas(), 1)
		r.TurnTo(Den)
	}
}

func TestTodayShowsASleepersDenWithOnlyTheForemostPostcards(t *testing.T) {
	all := hungWithPostcards(t).view().Meadow.Room
	few := withFewPostcards(all, image.Rect(0, 0, meadow.RoomWidth, meadow.RoomHeight))
	if want := all.Placed[len(all.Placed)-1-postcardsInABeat:]; !slices.Equal(few.Placed, want) { // the bed comes last
		t.Errorf("it shows %v, want %v", few.Placed, want)
	}
}
