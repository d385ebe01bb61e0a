package book

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/sound"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
	"foxling/widgets/input"
)

const day = 24 * time.Hour

type reader struct {
	*Book
	t      testing.TB
	core   *coretest.Rig
	closed bool
}

func reading(t testing.TB, pace pet.Pace, away time.Duration) *reader {
	r := &reader{t: t, core: coretest.Open(t, t.TempDir()).Hatch(pace)}
	r.core.Sleep(away)
	a := test.NewTempApp(t)
	a.Settings().SetTheme(widgets.Theme())
	r.reopen()
	return r
}

// reopen makes a new book, in place of one that has closed.
func (r *reader) reopen() {
	r.Book, r.closed = Open(fyne.CurrentApp(), r.core.Core, sound.New(true), func() { r.closed = true }), false
	r.secondPress = 0
}

// meet lives on with the fox, by its offered defaults, until the player has met every feature.
func (r *reader) meet() *reader {
	for days := 0; len(r.core.View().Meadow.Features) < len(meadow.Features); days++ {
		if days == 30 {
			r.t.Fatalf("the player has met only %q", r.core.View().Meadow.Features)
		}
		r.core.Sleep(day)
		r.care()
		r.core.Send(core.Tend{})
		r.core.Wait(5 * time.Minute)
	}
	r.care()
	r.draw()
	return r
}

// care sees to the fox's needs and reads its notices, until it is idle.
func (r *reader) care() {
	for range 20 {
		if n := r.core.View().Notice; n != nil {
			r.core.Send(core.DismissNotice{Notice: n})
		}
		v := r.core.Fox()
		if v.State == pet.Idle && r.core.View().Notice == nil {
			return
		}
		if icon, needy := map[pet.State]pet.Icon{pet.Hungry: pet.FishIcon, pet.Pooped: pet.PoopIcon}[v.State]; needy {
			for r.core.Fox().Lit != icon {
				r.core.Send(core.Press(pet.Right))
			}
			r.core.Send(core.Press(pet.Middle))
		}
		r.core.Wait(5 * time.Second)
	}
}

func (r *reader) take(labelStart string) {
	r.t.Helper()
	i := slices.IndexFunc(r.sheet.choices, func(c *choice) bool { return strings.HasPrefix(c.Label, labelStart) })
	if i < 0 {
		r.t.Fatalf("no choice is %q among %q", labelStart, r.printed())
	}
	r.sheet.choices[i].Tapped(nil)
}

func (r *reader) printed() string { return wordsIn(r.holder) }

func wordsIn(o fyne.CanvasObject) (words string) {
	switch o := o.(type) {
	case *canvas.Text:
		return o.Text + " "
	case *fyne.Container:
		for _, inner := range o.Objects {
			words += wordsIn(inner)
		}
	}
	return words
}

func TestAWareIsBoughtPutOutAndClearedAway(t *testing.T) {
	r := reading(t, pet.Companion, 60*day)
	wares := r.core.View().Meadow.Wares
	ware := wares[slices.IndexFunc(wares, func(w meadow.Ware) bool { return meadow.KindOf(w.ID) == "thing" })]
	r.take("Pedlar")
	r.take("Buy " + thingName(ware.ID))
	r.take("Home")
	r.take("Spot 3")
	if r.take(thingName(ware.ID)); r.core.View().Meadow.Out[2] != ware.ID {
		t.Fatalf("out are %q", r.core.View().Meadow.Out)
	}
	r.act(input.Confirm) // the spot is still marked
	if r.take("Clear"); r.core.View().Meadow.Out[2] != "" {
		t.Error("it is still there")
	}
}

func TestTheArrowsReachEveryChoiceOfEveryChapterAndOfItsFirstPage(t *testing.T) {
	r := reading(t, pet.Companion, 60*day).meet()
	r.paintTiny()
	for i := range 2 * len(chapters) {
		if r.TurnTo(Chapter(i / 2)); i%2 == 1 {
			r.act(input.Confirm)
		}
		if r.closed { // for something that is played in the toy
			r.reopen()
		} else if r.sheet.den.hand.ID != "" { // which the arrows would move
			r.act(input.Confirm)
		}
		reached := []*choice{r.sheet.current()}
		for n := 0; n < len(reached); n++ {
			for _, arrow := range []input.Action{input.Left, input.Right, input.Up, input.Down} {
				r.mark(reached[n].at)
				if r.act(arrow); !slices.Contains(reached, r.sheet.current()) {
					reached = append(reached, r.sheet.current())
				}
			}
		}
		for _, c := range r.sheet.choices {
			if !slices.Contains(reached, c) {
				t.Errorf("in %s, no arrow leads to %q", chapters[i/2].message, c.Label)
			}
		}
	}
}

func TestEscGoesBackOnePageAndThenClosesTheBook(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	r.take("Home")
	r.take("Spot 5")
	if r.act(input.Back); r.closed || !strings.HasPrefix(r.sheet.current().Label, "Spot 5") {
		t.Fatal("Esc did not lead to the meadow as it was left")
	}
	if r.act(input.Back); !r.closed {
		t.Error("the book is still open")
	}
	r.Beat() // one that was already due does no harm
}

func TestAClassicFoxHasOnlyCoatsAndFamily(t *testing.T) {
	r := reading(t, pet.Classic, 0)
	if !strings.Contains(r.printed(), "Coats: 0 of") {
		t.Errorf("it opens at %q", r.printed())
	}
	var open []Chapter
	for range chapters {
		if r.act(input.Next); !r.says(lang.Say("book.companions")) && !slices.Contains(open, r.chapter) {
			open = append(open, r.chapter)
		}
		if r.says("Garden") || r.says("Kitchen") {
			t.Errorf("a page says %q", r.printed())
		}
	}
	if !slices.Equal(open, []Chapter{Family, Coats}) {
		t.Errorf("open are %v", open)
	}
	r.take("Home")
	if r.take("Companion"); r.core.Fox().Pace != pet.Companion {
		t.Error("a shut chapter does not lead to the companion")
	}
}

func TestAStrangerShowsItsHintAndNotItsName(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	r.take("Friends")
	r.take(lang.Say("visitor.otter.hint"))
	if page := r.printed(); !strings.Contains(page, "fishbowl") || strings.Contains(page, lang.Say("visitor.otter.name")) {
		t.Errorf("its page says %q", page)
	}
}

func TestThePagesAreDrawnAgainOnlyWhenTheViewChanges(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	r.TurnTo(Family)
	before := r.sheet
	for range 12 {
		r.Beat()
	}
	if r.sheet != before {
		t.Error("it was drawn again for nothing")
	}
	_ = r.core.Do(core.Rename("Pickle"))
	if r.Beat(); !strings.Contains(r.printed(), "Pickle") {
		t.Error("the new name is not on the tree")
	}
}

func TestALongJournalIsShownASpreadAtATime(t *testing.T) {
	r := reading(t, pet.Companion, 365*day)
	r.take("Memories")
	first := r.printed()
	if r.act(input.PageDown); r.printed() == first || len(r.holder.Objects) > 120 {
		t.Errorf("the second spread has %d objects, and says %q", len(r.holder.Objects), r.printed())
	}
	if r.act(input.PageUp); r.printed() != first {
		t.Error("the first spread has changed")
	}
}

// Each page is painted from nothing, as when the book has just been opened.
func BenchmarkOpeningEachPageWithTenYearsInTheSave(b *testing.B) {
	r := reading(b, pet.Companion, 3650*day).meet()
	y := r.editMeadow()
	journal := y.Journal
	findEverything(y, meadow.Portrait{Name: "Maple", Stage: "grown"})
	y.Journal, y.Out = append(journal, y.Journal...), [meadow.Spots]string(y.Owned)
	pages := maps.Clone(innerPages)
	for _, c := range chapters {
		pages[strings.TrimPrefix(c.message, "book.tab.")] = c.build
	}
	for _, name := range slices.Sorted(maps.Keys(pages)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				r.printer.forget()
				r.printer, r.open = newPrinter(r.window.Canvas(), 1), []*page{{build: pages[name]}}
				r.draw()
			}
		})
	}
}

func BenchmarkTheFamilyOfAThousand(b *testing.B) {
	r := reading(b, pet.Companion, 0)
	var album []pet.AlbumPage
	for i := range 1000 {
		album = append(album, pet.AlbumPage{Name: "Fox", Pace: pet.Companion, Stage: pet.Elder, Coat: pet.Coats[i%9], Trait: pet.Coats[i/9%9]})
	}
	for b.Loop() {
		r.printer.Forget()
		r.TurnTo(Coats)
		r.push(func(s *sheet) {
			s.view.Album = album
			family(s)
		})
	}
}

func TestAGuestWhoIsGreetedAnswers(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	for i := 0; i < 60 && len(r.core.View().Meadow.Guests) == 0; i++ {
		r.core.Wait(10 * time.Second)
	}
	r.take("Home")
	r.take("Greet ")
	if g := r.core.View().Meadow.Guests[0]; !g.Greeted || !r.says(lang.Say("visitor."+g.ID+".hello")) {
		t.Errorf("the guest is %+v, and the page says %q", g, r.printed())
	}
}

func TestADoublePressOnThePedlarsRibbonBuysNothing(t *testing.T) {
	r := reading(t, pet.Companion, 60*day)
	purse := r.core.View().Meadow.Acorns
	r.mark(ribbonBox(2, len(r.sheet.ribbons())))
	r.act(input.Confirm)
	if r.act(input.Confirm); r.core.View().Meadow.Acorns != purse {
		t.Fatal("it bought something")
	}
	if r.act(input.Confirm); r.core.View().Meadow.Acorns == purse {
		t.Error("a third press bought nothing")
	}
}

// paintTiny makes pictures quick to paint. Everything keeps its measures.
func (r *reader) paintTiny() {
	r.window.Canvas().(software.WindowlessCanvas).SetScale(0.02)
	r.printer.FollowScale()
}

func (r *reader) mark(at box) {
	r.focus.Mark(slices.IndexFunc(r.sheet.choices, func(c *choice) bool { return c.at == at }))
}

func TestAChapterIsListedOnlyOnceItsFeatureIsMet(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	if got, want := slices.Concat(r.sheet.ribbons()...), []Chapter{Today, Meadow, Pedlar, Wardrobe, Visitors, Festivals, Journal, Coats, Household, Foxes, Traits, Card, Family}; !slices.Equal(got, want) {
		t.Errorf("a newcomer has %v", got)
	}
	if got := slices.Concat(r.meet().sheet.ribbons()...); len(got) != len(chapters) {
		t.Errorf("one who has met everything has %v", got)
	}
}

func TestTripsAreListedForAFoxThatCanTravelBeforeTheyAreIntroduced(t *testing.T) {
	r := reading(t, pet.Companion, 5*day)
	y := r.editMeadow()
	y.Features, y.Postcards = nil, nil
	if r.draw(); !r.sheet.lists(Map) || !r.sheet.lists(Postcards) {
		t.Error("they are not")
	}
}

func TestTabTheBumpersAndTheDigitsEachReachEveryChapter(t *testing.T) {
	r := reading(t, pet.Companion, 0).meet()
	r.paintTiny()
	var digits []input.Action
	for _, key := range "12222334455666777778" {
		digits = append(digits, input.Of(r.window, &fyne.KeyEvent{Name: fyne.KeyName(key)}))
	}
	for name, presses := range map[string][]input.Action{
		"Tab":              slices.Repeat([]input.Action{input.Next}, len(chapters)),
		"the left bumper":  slices.Repeat([]input.Action{input.PageUp}, 40),
		"the right bumper": slices.Repeat([]input.Action{input.PageDown}, 80),
		"digits":           digits,
	} {
		reached := map[Chapter]bool{}
		for _, press := range presses {
			r.act(press)
			reached[r.chapter] = true
		}
		if len(reached) != len(chapters) {
			t.Errorf("by %s, only %v are reached", name, reached)
		}
	}
}

func TestTheFoxPlaysWithAThingOnTheMeadowsPageAndOnePressTidiesEveryTrace(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	r.take("Buy")
	r.core.Sleep(3 * day)
	r.care()
	r.take("Home")
	if n := len(r.core.View().Meadow.Traces); n < 2 {
		t.Fatalf("there are %d traces", n)
	}
	if r.take("Tidy"); len(r.core.View().Meadow.Traces) > 0 {
		t.Error("some are left")
	}
	if r.take("Play with"); r.sheet.onStage == nil {
		t.Errorf("no scene plays, and the page says %q", r.printed())
	}
}

func TestAWareThatIsTooDearIsPutByAndStaysOnTheStall(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	y := r.core.View().Meadow
	dear := y.Wares[len(y.Wares)-1]
	r.take("Pedlar")
	r.mark(r.sheet.choices[len(y.Wares)-1].at)
	r.act(input.Confirm)
	if r.act(input.Confirm); !r.says(lang.Say("book.pedlar.is_put_by")) || !r.says(lang.Count("book.pedlar.lacking", dear.Price-y.Acorns)) {
		t.Fatalf("after a double press, the page says %q", r.printed())
	}
	r.core.Sleep(2 * day)
	if r.Beat(); !r.says(thingName(dear.ID)) || !r.says(lang.Say("book.pedlar.is_put_by")) {
		t.Errorf("two days later, the page says %q", r.printed())
	}
}
