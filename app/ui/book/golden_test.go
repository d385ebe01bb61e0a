//go:build !race

package book

import (
	"strings"
	"testing"

	"foxling/assets/golden"
	"foxling/pet"
	"foxling/pet/meadow"
)

func TestEveryPageLooksLikeItsGolden(t *testing.T) {
	r := reading(t, pet.Companion, 308*day) // in the middle of January, once it has met everything
	y := r.meet().editMeadow()
	open := y.Places
	findEverything(y, meadow.Portrait{Name: "Maple", Stage: "grown"})
	delete(y.Friends, "otter")
	y.Acorns, y.Places, y.Postcards, y.Wardrobe = 75, open, y.Postcards[:6], y.Wardrobe[:7]
	y.Out = [meadow.Spots]string{0: "drum", 3: "tub", 4: "swing"}
	for _, id := range []string{"piano", "fern", "porthole"} {
		y.Room = y.Room.With(y.PlaceFor(id))
	}
	y.Guests, y.Traces = []meadow.Guest{{ID: "robin", Spot: 3}, {ID: "mouse", Spot: 4}}, []meadow.Guest{{ID: "owl", Spot: 6}}
	y.Wares = []meadow.Ware{{ID: "teapot", Price: 40}, {ID: "box", Price: 20, Sold: true}, {ID: y.Wardrobe[0], Price: 120, PutBy: true}, {ID: y.Seeds[4], Price: 90}}
	for i, c := range chapters {
		r.TurnTo(Chapter(i))
		id := strings.TrimSuffix(strings.TrimSuffix(c.message, ".tab"), ".page")
		golden.Check(t, id[strings.LastIndex(id, ".")+1:], r.window.Canvas().Capture())
	}
	r.TurnTo(Today)
	r.push(func(s *sheet) { todayWith(s, nil) })
	golden.Check(t, "calm", r.window.Canvas().Capture())
	for name, build := range innerPages {
		r.TurnTo(Meadow)
		r.push(build)
		golden.Check(t, name, r.window.Canvas().Capture())
	}
}
