package goblins

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"foxling/app/games/cabinet"
	"foxling/app/sound"
	"foxling/assets/lang"
	"foxling/pet/games"
	"foxling/pet/games/goblins"
	"foxling/pet/name"
	"foxling/widgets"
	"foxling/widgets/fittest"
	"foxling/widgets/input"
	"foxling/widgets/stage"
)

const today games.Day = "2030-05-03"

// opened completes a cabinet and opens the game in it.
func opened(t testing.TB, c cabinet.Cabinet, tuning goblins.Tuning) *screen {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(widgets.Theme())
	w := app.NewWindow("")
	c.Window, c.Speaker, c.Seed, c.Today = w, sound.New(true), 1, today
	c.OnResult, c.Muted = func(games.Record) {}, func() bool { return true }
	s := newScreen(&c, tuning)
	w.SetPadded(false)
	w.SetContent(s.Content())
	w.Resize(window)
	s.Tick(0)
	input.Pass(time.Second) // since the clicks of other tests
	return s
}

func fighting(t *testing.T) *screen {
	s := opened(t, cabinet.Cabinet{}, goblins.DefaultTuning())
	s.key(fyne.KeyReturn)
	return s
}

func (s *screen) key(names ...fyne.KeyName) {
	for _, name := range names {
		s.keys.KeyDown(&fyne.KeyEvent{Name: name})
		s.keys.TypedKey(&fyne.KeyEvent{Name: name})
	}
}

func (s *screen) click(place int) {
	s.board.cards.cards[place].MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonPrimary})
}

// wordsIn joins all the lines that show of an object.
func wordsIn(o fyne.CanvasObject) string {
	var lines []string
	for _, part := range fittest.PartsOf(o, special) {
		if part.Words != "" {
			lines = append(lines, part.Words)
		}
	}
	return strings.Join(lines, " ")
}

// says fails the test unless an object shows each of some phrases, however they are wrapped.
func says(t *testing.T, o fyne.CanvasObject, phrases ...string) {
	t.Helper()
	unspaced := strings.NewReplacer(" ", "").Replace
	for _, phrase := range phrases {
		if !strings.Contains(unspaced(wordsIn(o)), unspaced(phrase)) {
			t.Fatalf("%q is not in %q", phrase, wordsIn(o))
		}
	}
}

func (s *screen) checkShown(t *testing.T) {
	t.Helper()
	b, fox, field := s.board, s.game.Fox(), s.game.Field()
	says(t, b.status, fmt.Sprintf("%d / %d HP", max(fox.HP, 0), fox.MaxHP))
	if len(b.cards.content.Objects) != len(field) || len(b.graves.content.Objects) != len(s.game.Defeated()) {
		t.Fatalf("%d cards and %d graves are shown", len(b.cards.content.Objects), len(b.graves.content.Objects))
	}
	for place, m := range field {
		c := b.cards.cards[place]
		says(t, c.words, m.Name, fmt.Sprintf("%d / %d", m.HP, m.MaxHP),
			fmt.Sprintf("You deal %d (%d%%)", m.YourDamage, m.YourChance), fmt.Sprintf("It deals %d (%d%%)", m.Strength, m.ItsChance))
		if c.view.face.defeated != (m.HP == 0) {
			t.Fatalf("card %d shows %+v for %+v", place, c.view, m)
		}
	}
}

func TestClicksWithNoTimeBetweenThemAllCountAndAllThatIsShownEqualsTheGame(t *testing.T) {
	s, twin := fighting(t), newGame(goblins.DefaultTuning())
	twin.StartRank(1, 1)
	for s.game.Phase() == goblins.Fighting || s.game.Phase() == goblins.Choosing {
		if offer := twin.Offer(); offer != nil {
			twin.Choose(offer[0])
			s.now++
			input.Pass(time.Second)
			s.key(fyne.KeyReturn)
		}
		place := slices.IndexFunc(twin.Field(), func(m goblins.Monster) bool { return m.HP > 0 })
		twin.Attack(twin.Field()[place].ID)
		s.click(place)
		s.redraw() // a second time, which must duplicate nothing
		s.checkShown(t)
		if s.game.Fox() != twin.Fox() || !slices.Equal(s.game.Field(), twin.Field()) {
			t.Fatal("a click was lost")
		}
	}
	if s.key(fyne.KeyReturn); s.game.Phase() == goblins.Fighting {
		t.Fatal("one key too many dismissed the ending")
	}
	s.Tick(time.Second)
	if s.key(fyne.KeyReturn); s.game.Phase() != goblins.Fighting || s.Record.Best == 0 {
		t.Errorf("the game is %s, and the best score %d", s.game.Phase(), s.Record.Best)
	}
	s.checkShown(t)
}

func TestADigitAttacksButNotFromTheNameEntry(t *testing.T) {
	s := fighting(t)
	told := len(s.log)
	s.key(fyne.KeyTab)
	typing := s.Window.Canvas().Focused()
	typing.(desktop.Keyable).KeyDown(&fyne.KeyEvent{Name: fyne.Key1})
	test.Type(typing, "1")
	if s.board.entry.Text != "1" || len(s.log) != told {
		t.Fatalf("the entry holds %q and the log %v", s.board.entry.Text, s.log)
	}
	if s.key(fyne.Key2); !strings.HasSuffix(s.log[told].words, s.game.Field()[1].Name) {
		t.Errorf("the log holds %v", s.log)
	}
}

func TestAnyNameIsPlainTextInsideItsCard(t *testing.T) {
	s := fighting(t)
	for _, name := range []string{
		"**stars**", "<b>bold</b>", "%s %d", "哥布林", "عفريت الغابة", "👨‍👩‍👧‍👦🦊", strings.Repeat("e\u0301", 24), strings.Repeat("W", 24), "Sir Wom Wamwamwamwam Wom",
	} {
		s.board.entry.OnSubmitted(name)
		c := s.board.cards.cards[s.marked]
		plate := c.words.Objects[0]
		says(t, plate, name)
		if slices.ContainsFunc(fittest.PartsOf(plate, nil), func(line stage.Part) bool { return line.Width > float64(c.width-22) }) {
			t.Errorf("%q leaves its card", name)
		}
		if line := s.log[len(s.log)-1].words; line != "You challenge "+name {
			t.Errorf("the log says %q", line)
		}
	}
}

func TestTheEnglishNamesAreValidAndAllDifferent(t *testing.T) {
	names := slices.Concat(append(slices.Collect(maps.Values(lang.Current().Monsters)), lang.Current().Challengers)...)
	for i, called := range names {
		if _, err := name.Clean(called); err != nil || slices.Index(names, called) < i || len(lang.Current().Monsters) != len(kinds) {
			t.Fatalf("%q is repeated or refused, or a kind has no names: %v", called, err)
		}
	}
}

func TestARefusedNameSaysWhyAndAddsNobody(t *testing.T) {
	s := fighting(t)
	clipboard := fyne.CurrentApp().Clipboard()
	clipboard.SetContent(strings.Repeat("x", 1<<20))
	s.board.entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	if said := wordsIn(s.board.remark.Lines); !strings.Contains(said, "24") || len(s.game.Field()) != 2 {
		t.Errorf("the form says %q", said)
	}
}

func TestTheArrowsReachEveryMonsterAndAResizeKeepsTheFight(t *testing.T) {
	s := fighting(t)
	for range 14 {
		s.challenge("Twin")
	}
	s.key(fyne.KeyRight)
	if s.key(fyne.KeyLeft); s.marked != 15 || !s.board.cards.inView(15) || s.board.cards.inView(0) {
		t.Errorf("place %d is marked, at an offset of %v", s.marked, s.board.cards.Offset)
	}
	s.board.entry.SetText("Half a na")
	s.Window.Resize(fyne.NewSize(480, 300))
	s.Tick(0)
	if s.checkShown(t); s.board.Zoom != 0.5 || s.board.entry.Text != "Half a na" {
		t.Errorf("the zoom is %v and the entry holds %q", s.board.Zoom, s.board.entry.Text)
	}
}

func TestTheKeysFollowAClickAndEscClosesTheMenuBeforeTheGame(t *testing.T) {
	s := fighting(t)
	s.key(fyne.KeyTab)
	if s.click(0); s.Window.Canvas().Focused() != s.keys {
		t.Error("the name entry kept the keyboard")
	}
	closed := false
	s.Window.SetOnClosed(func() { closed = true })
	s.key(fyne.KeyM)
	told := len(s.log)
	if s.key(fyne.Key2); !s.inMenu || len(s.log) != told {
		t.Error("there is no menu, or the fight goes on behind it")
	}
	if s.key(fyne.KeyEscape); s.inMenu || closed {
		t.Error("Esc did not close just the menu")
	}
}

func BenchmarkAFrameOfTheDemo(b *testing.B) {
	s := opened(b, cabinet.Cabinet{Demo: true}, goblins.DefaultTuning())
	for b.Loop() {
		s.Tick(time.Second / 60)
	}
}

func TestACompositeKeptUpLayerByLayerEqualsOneDrawnAfresh(t *testing.T) {
	s := fighting(t)
	for turn := range 6 {
		s.challenge("Twin")
		s.key(fyne.Key1)
		s.Tick(time.Second / 5)
		kept, fresh := s.board.compositor, newCompositor(s.board.compositor.source)
		fresh.update(window, 1)
		for i, tile := range fresh.tiles {
			if !bytes.Equal(tile.pixels.Pix, kept.tiles[i].pixels.Pix) || tile.pixels.Pix[3] != 0xFF {
				t.Fatalf("tile %d is stale or blank on turn %d", i, turn)
			}
		}
	}
}

func TestAFightIsToldAsEndedOnlyAtItsEnd(t *testing.T) {
	s, ends := fighting(t), 0
	s.OnEnd = func() { ends++ }
	if s.present([]goblins.Event{{Kind: goblins.BoonsOffered}}); ends != 0 {
		t.Error("it ended between two waves")
	}
	if s.present([]goblins.Event{{Kind: goblins.Ended}}); ends != 1 {
		t.Errorf("it ended %d times", ends)
	}
}
