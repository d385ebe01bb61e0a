package toy

import (
	"math"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/pet"
	"foxling/pet/meadow"
)

func TestTheViewFollowsAFoxThatPlaysWithEverythingThatIsOut(t *testing.T) {
	l, v := silentFox(1), pet.View{State: pet.Idle, Stage: pet.Grown, Weather: pet.Day}
	l.meadow = &meadow.View{Out: [meadow.Spots]string{0: "leaf_pile", 4: "drum", 7: "box"}}
	played := map[string]bool{}
	l.resetPlace(v)
	for range 12 * 60 * 15 {
		if l.beat(v, false); math.Abs(l.X-l.camera) > 125 || l.camera < 0 || l.camera > furthest {
			t.Fatalf("the fox is at %v, and the view at %v", l.X, l.camera)
		}
		if l.visit.arrived {
			played[l.meadow.Out[l.visit.spot]] = true
		}
	}
	if len(played) != 3 {
		t.Errorf("it played with %v", played)
	}
}

func TestAClickGreetsAGuestWhichSaysItsLine(t *testing.T) {
	r := hatched(t, pet.Companion)
	for len(r.core.View().Meadow.Guests) == 0 {
		r.core.Wait(time.Minute)
	}
	guest := r.core.View().Meadow.Guests[0]
	if !r.clickSpot(meadowart.Spots[guest.Spot].X, meadowart.Spots[guest.Spot].Y-30) || !r.core.View().Meadow.Guests[0].Greeted {
		t.Fatal("it was not greeted")
	}
	var said []string
	for _, o := range test.LaidOutObjects(r.screen.longRemark) {
		if text, ok := o.(*canvas.Text); ok {
			said = append(said, text.Text)
		}
	}
	if !strings.Contains(strings.Join(said, " "), lang.Say("visitor."+guest.ID+".hello")) {
		t.Errorf("the toy said %q", said)
	}
}
