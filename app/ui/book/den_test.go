//go:build !race

package book

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/sound"
	"foxling/app/ui/activity"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
	"foxling/widgets/input"
)

// furnishing has the den open with its bed in it, and these in the tray.
func furnishing(t testing.TB, ids ...string) *reader {
	r := &reader{t: t, core: coretest.Open(t, t.TempDir()).Hatch(pet.Companion).OwnDen(ids...)}
	a := test.NewTempApp(t)
	a.Settings().SetTheme(widgets.Theme())
	r.Book = Open(a, r.core.Core, sound.New(true), func() { r.closed = true })
	r.TurnTo(Den)
	return r
}

func (r *reader) inDen(id string) meadow.Placement {
	p, _ := r.core.View().Meadow.Room.Find(id)
	return p
}

// pointInDen takes a place from the room's top left.
func (r *reader) pointInDen(x, y float32, hows ...activity.Pointing) {
	for _, how := range hows {
		r.surface.point(fyne.NewPos(roomBox.x+x, roomBox.y+y).Subtract(r.surface.Position()), how)
	}
}

func (r *reader) press(actions ...input.Action) {
	for _, action := range actions {
		r.act(action)
	}
}

func TestAFurnishingIsDraggedFromTheTrayAboutTheRoomAndBack(t *testing.T) {
	r := furnishing(t, "fern")
	tileX, tileY := denTile(0).midX()-roomBox.x, denTile(0).midY()-roomBox.y
	r.pointInDen(tileX, tileY, activity.Pressed)
	if r.pointInDen(150, 260, activity.Dragged); r.inDen("fern").ID != "" {
		t.Error("it is placed while it is still in hand")
	}
	r.pointInDen(150, 260, activity.Released)
	was := r.inDen("fern")
	r.pointInDen(150, 285, activity.Pressed)
	r.pointInDen(180, 325, activity.Dragged, activity.Released)
	if now := r.inDen("fern"); was.X != 150 || now.X != was.X+30 || now.Y != was.Y+40 {
		t.Fatalf("it went from %+v to %+v", was, now)
	}
	r.pointInDen(180, 325, activity.Pressed)
	if r.pointInDen(tileX, tileY, activity.Dragged, activity.Released); r.inDen("fern").ID != "" {
		t.Error("it was not put away")
	}
}

func TestAClickInTheTrayThatSlipsPutsNothingAway(t *testing.T) {
	r := furnishing(t)
	tileX, tileY := denTile(2).midX()-roomBox.x, denTile(2).midY()-roomBox.y
	r.pointInDen(tileX, tileY, activity.Pressed)
	if r.pointInDen(tileX+9, tileY, activity.Dragged, activity.Released); r.inDen("nest_bed").ID == "" || r.sheet.den.hand.ID != "nest_bed" {
		t.Errorf("in hand is %q, and the bed is at %+v", r.sheet.den.hand.ID, r.inDen("nest_bed"))
	}
}

func TestAFurnishingIsCarriedFromOneClickToTheNextAndKeepsToItsSurface(t *testing.T) {
	r := furnishing(t, "porthole")
	r.take("Porthole")
	r.pointInDen(200, 360, activity.Hovered, activity.Pressed, activity.Released)
	if p := r.inDen("porthole"); p.X != 200 || p.Box().Max.Y > meadow.FloorTop {
		t.Fatalf("it is at %+v", p)
	}
	if r.take("Flip"); !r.inDen("porthole").Flipped {
		t.Error("it was not flipped")
	}
	if r.take("Put away"); r.inDen("porthole").ID != "" {
		t.Error("it was not put away")
	}
}

func TestTheKeysTakeMoveFlipPutDownCancelAndPutAway(t *testing.T) {
	r := furnishing(t, "fern")
	y := r.core.View().Meadow
	want := y.PlaceFor("fern")
	want.X, want.Flipped = want.X+20, true
	if r.press(input.Confirm, input.Right, input.Right, input.Use, input.Confirm); r.inDen("fern") != want {
		t.Fatalf("it is at %+v, want %+v", r.inDen("fern"), want)
	}
	if r.press(input.Confirm, input.Up, input.Use, input.Back); r.inDen("fern") != want || r.closed {
		t.Fatal("Back did not just leave it as it was")
	}
	if r.press(input.Confirm, input.PageDown); r.inDen("fern").ID != "" || r.chapter != Den {
		t.Error("it was not put away")
	}
}

func TestTheArrowsReachEverythingInAHeap(t *testing.T) {
	ids := []string{"piano", "fern", "sock_doll", "leaf_rug"}
	r := furnishing(t, ids...)
	for _, id := range ids {
		r.core.Send(core.Furnish{ID: id, X: 440, Y: 280})
	}
	r.draw()
	r.mark(onPage(r.inDen("leaf_rug").Box()))
	reached := []string{r.sheet.current().Label}
	for range ids {
		r.act(input.Right)
		reached = append(reached, r.sheet.current().Label)
	}
	for _, id := range ids {
		if !slices.Contains(reached, words.Name(id)) {
			t.Errorf("%s is not among %q", id, reached)
		}
	}
}

func TestChoosingABedHasTheFoxUseItOrSayWhyNot(t *testing.T) {
	r := furnishing(t)
	r.pointInDen(490, 265, activity.Pressed, activity.Released)
	if !r.core.View().Meadow.Done.Has(meadow.DeedUse, "nest_bed") || r.sheet.den.fox.Target() != "nest_bed" {
		t.Fatal("it was not used")
	}
	r.core.Sleep(11 * time.Hour)
	r.TurnTo(Den)
	if r.pointInDen(490, 265, activity.Pressed, activity.Released); !r.says(words.Refusal("sleeping")) {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestTodayOpensTheDenWithAFurnishingInHandOrAWallPutUp(t *testing.T) {
	r := furnishing(t, "piano", "rose_wall")
	r.turnWith(Den, "piano")
	if r.act(input.Confirm); r.inDen("piano").ID == "" {
		t.Error("one press did not put it down")
	}
	if r.turnWith(Den, "rose_wall"); r.sheet.view.Meadow.Room.Wall != "rose_wall" {
		t.Error("the wall is not up")
	}
}

func TestAFullDenSaysSoAndTakesNothingInHand(t *testing.T) {
	r := furnishing(t, "piano")
	y := r.editMeadow()
	y.Room.Placed = slices.Repeat(y.Room.Placed, meadow.MostPlaced)
	r.draw()
	if r.take("Piano"); r.sheet.den.hand.ID != "" || !strings.Contains(r.printed(), lang.Say("den.book.full")[:20]) {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestWhatIsInHandStaysWhereItShowsWhenThePageIsLeft(t *testing.T) {
	for how, leave := range map[string]func(*reader){"turned": func(r *reader) { r.TurnTo(Today) }, "closed": func(r *reader) { r.window.Close() }} {
		r := furnishing(t, "fern")
		r.press(input.Confirm, input.Right)
		want := r.sheet.den.hand.Placement
		if leave(r); want.ID != "fern" || r.inDen("fern") != want {
			t.Errorf("once the book is %s it is at %+v, want %+v", how, r.inDen("fern"), want)
		}
	}
}
