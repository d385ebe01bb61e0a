package roam

import (
	"image"
	"math"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
)

func noReach(string) float64 { return 0 }

func TestABallLandsWhereTheFoxCanReachItFromItsGround(t *testing.T) {
	const reach = 85
	for _, stay := range []bool{false, true} {
		for x := -200; x <= 200; x += 25 {
			b := NewBody(1, 0.45, oneMonitor(), image.Pt(960+5*x, 0))
			onDesk, inToy := b.Fetch(reach, stay), FetchInToy(float64(x), 30, reach, stay)
			for _, e := range []Errand{onDesk, inToy} {
				if math.Abs(e.Ball-e.Go) != reach || e.Left != (e.Ball < e.Go) || stay && (e.Go != 0 || e.Return != 0) {
					t.Errorf("at %d, with stay %v: %+v", x, stay, e)
				}
			}
			if math.Abs(onDesk.Go) > b.room(onDesk.Left) || onDesk.Return != -onDesk.Go || math.Abs(inToy.Go-30) > tuning().Meadow.Fetch {
				t.Errorf("at %d it leaves its ground or does not come back: %+v, %+v", x, onDesk, inToy)
			}
		}
	}
}

func TestOnlyAFoxThatIsIdleAndUpHasErrandsAndThoughts(t *testing.T) {
	for _, v := range []pet.View{idle, {State: pet.Hungry}, {State: pet.Idle, Paused: true}, {State: pet.Idle, Resting: true}} {
		b := NewBody(1, 1, oneMonitor(), image.Point{})
		_, onDesk := b.Idle(time.Minute, v, false, noReach)
		_, thinks := b.GuestInMind(v, []meadow.Guest{{}}, 0)
		if inToy, want := NewWanderer(1).Rested(time.Minute, v, false), v == idle; onDesk != want || inToy != want || thinks != want {
			t.Errorf("%+v: on the desktop %v, in the toy %v, thinking %v", v, onDesk, inToy, thinks)
		}
	}
}

func TestAGuestIsInMindNowAndThenUntilItIsGreeted(t *testing.T) {
	b := NewBody(1, 1, oneMonitor(), image.Point{})
	for seconds, want := range map[time.Duration]bool{0: true, 9: true, 10: false, 89: false, 90: true} {
		if guest, got := b.GuestInMind(idle, []meadow.Guest{{Greeted: true}, {Spot: 3}}, seconds*time.Second); got != want || guest.Greeted {
			t.Errorf("after %d s: %v, %+v", seconds, got, guest)
		}
	}
}
