package goblins

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"foxling/app/games/cabinet"
	"foxling/assets/fox"
	art "foxling/assets/games/goblins"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games/goblins"
	"foxling/widgets"
	"foxling/widgets/stage"
)

// sturdy is a tuning in which the fox wins however it plays.
func sturdy() goblins.Tuning {
	t := goblins.DefaultTuning()
	t.HP = 999
	return t
}

// clearWave attacks whichever monster is marked until the wave is over.
func (s *screen) clearWave() {
	for s.game.Phase() == goblins.Fighting {
		s.key(fyne.KeyReturn)
	}
}

// win plays to the ending, and leaves it ready for an answer.
func (s *screen) win() {
	for s.clearWave(); s.game.Phase() == goblins.Choosing; s.clearWave() {
		s.now++
		s.key(fyne.KeyReturn)
	}
	s.now++
}

func TestARankIsShutUntilTheOneBeforeIsWon(t *testing.T) {
	tuning := sturdy()
	tuning.Waves.Sizes = []int{2, 2}
	s := opened(t, cabinet.Cabinet{}, tuning)
	locks := slices.DeleteFunc(s.parts(), func(p stage.Part) bool { z, _ := p.Picture.(vector.Zoomed); return z.Picture != art.Lock })
	if s.key(fyne.Key2, fyne.KeyReturn); s.game.Phase() != goblins.Title || len(locks) != goblins.Ranks-1 {
		t.Fatal("the second rank was open to a new player, or looked so")
	}
	s.key(fyne.KeyLeft, fyne.KeyReturn)
	s.win()
	if s.key(fyne.KeyRight, fyne.KeyReturn); s.game.Phase() != goblins.Title || !goblins.Rank(1).Won(s.Record) {
		t.Fatalf("the game is %s, and the record %+v", s.game.Phase(), s.Record)
	}
	if s.key(fyne.KeyReturn); s.game.Status().Rank != 2 {
		t.Errorf("Enter began rank %d", s.game.Status().Rank)
	}
}

func TestABoonIsTakenByNumberByArrowsOrByClickButNotByAStrayBlow(t *testing.T) {
	s := opened(t, cabinet.Cabinet{}, sturdy())
	s.key(fyne.KeyReturn)
	for place, take := range []func(){
		func() { s.board.notice.focus.Current().Tapped(nil) },
		func() { s.key(fyne.KeyRight, fyne.KeyReturn) },
		func() { s.key(fyne.Key4, fyne.Key3) },
	} {
		s.clearWave()
		offer := s.game.Offer()
		if s.key(fyne.Key1, fyne.KeyReturn); s.game.Phase() != goblins.Choosing {
			t.Fatal("one key too many took a boon")
		}
		if s.Tick(time.Second); !s.board.notice.Visible() || s.board.cards.Visible() {
			t.Fatal("the boons are not shown in the place of the field")
		}
		if take(); s.newestBoon() != offer[place] || !s.board.cards.Visible() {
			t.Errorf("the fox holds %v after choice %d of %v", s.game.Boons(), place, offer)
		}
	}
}

func TestTheArrowsAndEnterReachTheChallengeTheGraveyardAndTheMenu(t *testing.T) {
	s := opened(t, cabinet.Cabinet{}, sturdy())
	s.key(fyne.KeyReturn)
	for len(s.game.Defeated()) <= 2*graveColumns {
		suggested := s.board.entry.Text
		s.key(fyne.KeyDown, fyne.KeyReturn)
		place := s.marked
		if m := s.game.Field()[place]; m.Name != suggested || !m.Challenger {
			t.Fatalf("%+v is marked, and not %q", m, suggested)
		}
		for s.game.Field()[place].HP > 0 {
			s.key(fyne.KeyReturn)
		}
	}
	graves := s.board.graves
	if second := graves.content.Objects[1]; second.Position().Y+second.Size().Height > graves.Size().Height {
		t.Error("the graveyard's second row is clipped")
	}
	if s.key(fyne.KeyDown, fyne.KeyLeft, fyne.KeyReturn); graves.Offset.Y == 0 {
		t.Error("the graveyard did not turn")
	}
	if s.key(fyne.KeyUp, fyne.KeyUp, fyne.KeyReturn); !s.inMenu {
		t.Fatal("the menu did not open")
	}
	if s.key(fyne.KeyLeft, fyne.KeyReturn); s.game.Phase() != goblins.Title || s.inMenu || s.Record.Best == 0 {
		t.Errorf("the game is %s, and the record %+v", s.game.Phase(), s.Record)
	}
}

func TestTheDailyChallengeShowsItsTwistAndCountsOnlyForItsDay(t *testing.T) {
	twist := goblins.TwistOf(today)
	if _, turn := today.Challenge("goblins", len(Game.Twists)); Game.Twists[turn] != twist {
		t.Errorf("the calendar would announce %s for %s", Game.Twists[turn], twist)
	}
	chosen := opened(t, cabinet.Cabinet{}, sturdy())
	chosen.key(fyne.KeyDown, fyne.KeyReturn)
	s := opened(t, cabinet.Cabinet{Daily: true}, sturdy())
	if s.game.Status().Twist != twist || !slices.Equal(s.game.Field(), chosen.game.Field()) {
		t.Fatal("the title and the calendar lead to different fights")
	}
	says(t, s.board.hint.Lines, lang.Say("twist.goblins."+twist+".about"))
	s.clearWave()
	if r := s.Record; r.Levels[today.Level()].Best != s.game.Status().Score || r.Best != 0 || len(r.Levels) != 1 {
		t.Errorf("the record is %+v", r)
	}
}

func TestTheHeroIsThePlayersFox(t *testing.T) {
	hero := cabinet.Hero{Name: "Juniper", Look: fox.Look{Stage: "elder", Coat: "golden"}}
	s := opened(t, cabinet.Cabinet{Hero: hero}, sturdy())
	if says(t, s.board.status, hero.Name); s.foxPicture(acting{}) != (art.Fox{Move: art.Guard, Look: hero.Look}) {
		t.Errorf("it is drawn as %+v", s.foxPicture(acting{}))
	}
	says(t, fighting(t).board.status, "The fox")
}

func TestEveryKindIsIntroducedEveryMoveIsOnItsCardWithWhatStopsItAndEveryWaveFitsOneRow(t *testing.T) {
	s := opened(t, cabinet.Cabinet{}, sturdy())
	s.key(fyne.KeyReturn)
	movers, seen := map[goblins.Kind]bool{}, map[goblins.Kind]bool{}
	for s.game.Phase() != goblins.Won {
		field := s.game.Field()
		if len(field) > s.columns {
			t.Fatalf("%d monsters stand in %d columns", len(field), s.columns)
		}
		for place, m := range field {
			if kind := s.game.KindWords(m); !seen[m.Kind] {
				says(t, s.board.introduction, titleOf(kind), aboutOf(kind))
			}
			seen[m.Kind] = true
			if c, move := s.board.cards.cards[place], s.game.IntentWords(m); m.Intent != "" {
				movers[m.Kind] = true
				c.MouseMoved(&desktop.MouseEvent{})
				says(t, c.words, titleOf(move))
				says(t, s.board.hint.Lines, aboutOf(move))
				if strings.Contains(wordsIn(c.words), "Attack to stop it") != m.Intent.Stoppable() {
					t.Fatalf("%s is told as %q", m.Intent, wordsIn(c.words))
				}
				if m.Kind == goblins.Bomber {
					says(t, c.words, fmt.Sprintf("–%d HP", m.IntentAmount), "Only a kill stops it")
				}
			}
		}
		s.now++
		wave := s.game.Status().Wave
		if s.key(fyne.KeyLeft, fyne.KeyReturn); s.game.Status().Wave == wave && !s.board.log.Visible() {
			t.Fatal("the introduction outlasts a blow")
		}
	}
	if len(movers) != 6 {
		t.Errorf("only %v had moves", movers)
	}
}

func TestEveryEventIsToldInTheLogAndAllButAPauseIsActed(t *testing.T) {
	s := opened(t, cabinet.Cabinet{}, sturdy())
	s.key(fyne.KeyReturn)
	s.clearWave()
	s.choose(s.game.Offer()[0])
	for kind := goblins.Hit; kind <= goblins.Blasted; kind++ {
		s.log, s.animation = nil, nil
		e := goblins.Event{Kind: kind, Monster: s.game.Field()[0], Amount: 2}
		if s.logEvent(e, true); len(s.log) != 1 || s.log[0].words == "" || strings.Contains(s.log[0].words, "<no value>") {
			t.Errorf("event %d is told as %v", kind, s.log)
		}
		if s.addBeats(e); len(s.animation) == 0 && kind != goblins.Ended && kind != goblins.BoonsOffered {
			t.Errorf("event %d is not acted", kind)
		}
	}
}

func TestTheDemoPlaysARankWithBoonsAndItsFoxNeverStandsStill(t *testing.T) {
	s := opened(t, cabinet.Cabinet{Demo: true}, sturdy())
	for len(s.game.Boons()) < 2 {
		before := s.foxPicture(s.animation.of(theFox, s.now))
		if s.Tick(time.Second / 4); s.foxPicture(s.animation.of(theFox, s.now)) == before || s.now > 120 {
			t.Fatalf("after %v s the fox is still %+v, with the boons %v", s.now, before, s.game.Boons())
		}
	}
	if s.game.Status().Rank != 1 || s.Record.Levels[goblins.Rank(1).Level()].Best == 0 {
		t.Errorf("the record is %+v", s.Record)
	}
}

func TestAnEndingShowsTheStarsOfItsRankAndThoseOfTheGame(t *testing.T) {
	tuning := sturdy()
	tuning.Waves.Sizes, tuning.Score.Stars = []int{2, 2}, [3]int{1, 2, 2}
	s := opened(t, cabinet.Cabinet{}, tuning)
	s.key(fyne.KeyReturn)
	s.win()
	var rank, game int
	for _, o := range s.board.notice.Objects {
		star, ok := o.(*widgets.Sprite)
		switch {
		case !ok || star.Picture().(vector.Zoomed).Picture != widgets.Star(true):
		case star.Position().X < noticeX:
			rank++
		default:
			game++
		}
	}
	if rank != 3 || game != 1 || rank != s.Record.Levels[goblins.Rank(1).Level()].Stars || game != s.Record.Stars {
		t.Errorf("%d and %d stars are shown for %+v", rank, game, s.Record)
	}
}

func TestTheEndingSaysWhatKnockedTheFoxOut(t *testing.T) {
	frail := goblins.DefaultTuning()
	frail.HP = 3
	s := opened(t, cabinet.Cabinet{Daily: true}, frail)
	s.win()
	says(t, s.board.notice.Container, "The last blow: Bomber", "Ambush! You take 3 from "+s.game.LastHarm().Monster.Name)
}

func TestASpentSecondWindLooksAndReadsSpent(t *testing.T) {
	s, held := fighting(t), []goblins.Boon{goblins.KeenEdge, goblins.SecondWind}
	for _, spent := range []bool{false, true} {
		s.drawMenu(held, goblins.Fox{Rallied: spent})
		row := medalsOf(held, goblins.Fox{Rallied: spent})
		if row[0].spent || row[1].spent != spent || strings.Contains(wordsIn(s.board.menu.Container), "Spent") != spent {
			t.Errorf("the medals are %v, and the menu says %q", row[:2], wordsIn(s.board.menu.Container))
		}
	}
}

func TestNoSideEffectTakesThePlaceOfABlowsPopup(t *testing.T) {
	for _, effect := range []goblins.EventKind{goblins.Riposted, goblins.Pricked, goblins.Burned, goblins.Interrupted, goblins.Mended} {
		s := fighting(t)
		m, popups := s.game.Field()[0], s.board.cards.cards[0].popups
		s.addBeats(goblins.Event{Kind: goblins.Hit, Monster: m, Amount: 7})
		s.addBeats(goblins.Event{Kind: effect, Monster: m, Amount: 2})
		s.now += popupSeconds - 0.01
		s.animate()
		if says(t, popups.Container, "–7"); len(popups.Objects) != 2 || popups.Objects[1].Position().Y < popups.Objects[0].Position().Y+popupHeight {
			t.Errorf("event %d leaves %q, or one on the other", effect, wordsIn(popups.Container))
		}
	}
}

func TestNoLungeIsCutOffAndTheBannerStaysAboveTheCards(t *testing.T) {
	s := fighting(t)
	s.addBeats(goblins.Event{Kind: goblins.Smashed, Monster: s.game.Field()[0]})
	for range 12 {
		s.Tick(time.Second / 15)
		for _, l := range s.board.compositor.layers {
			if _, banner := l.shows.(tag); banner && l.sprite == s.board.banner.rows[0].box.Objects[0] && l.box.Max.Y > listY+12 {
				t.Fatalf("the banner reaches down to %v", l.box)
			}
			if _, monster := l.shows.(art.Figure); monster && l.box != s.board.compositor.pixelsOf(l).Rect.Add(l.origin) {
				t.Fatalf("a monster is cut to %v", l.box)
			}
		}
	}
}
