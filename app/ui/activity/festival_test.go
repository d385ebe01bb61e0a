package activity

import (
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/meadow"
	"foxling/pet/play"
)

var (
	sheetPath  = flag.String("sheet", "", "write a contact sheet of the festivals' games to this PNG")
	sheetIDs   = flag.String("ids", "", "the festivals on the sheet, with commas between; all if empty")
	sheetShots = flag.Int("shots", 2, "how many screens of play the sheet has of each, between the opening and the finale")
)

func readyAtOnce(*coretest.Rig) bool { return true }

// fumble presses any button, or any place on the screen.
func (p *playmate) fumble(a Activity, dice games.Dice) {
	if !p.pointer {
		p.press(a, pet.Button(dice.IntN(3)))
		return
	}
	x, y := dice.Between(0, Side), dice.Between(0, Side)
	for _, how := range []Pointing{Hovered, Pressed, Released} {
		a.Point(x, y, how)
	}
}

// celebrate plays a festival to its end, with a turn after every third beat of its game. It returns every screen.
func (p *playmate) celebrate(f *festival, turn func()) (screens []Screen) {
	p.t.Helper()
	for v := p.View(); f.Beat(v); {
		if f.playing() && f.rules.Age%3 == 0 {
			turn()
		}
		screens = append(screens, f.Screen(v))
		if p.check(screens[len(screens)-1]); f.playing() && f.rules.Age > 125*play.BeatsPerSecond {
			p.t.Fatalf("%s has not ended after two minutes", f.id)
		}
	}
	return screens
}

func TestAnIdleOrFumblingPlayerReachesEveryFinale(t *testing.T) {
	inEveryWay(t, readyAtOnce, func(_ *testing.T, p *playmate) {
		for _, id := range play.Festivals() {
			f, dice := NewFestival(p.toy(1), id).(*festival), games.NewDice(1, 1)
			p.celebrate(f, func() { p.fumble(f, dice) })
			if !p.pointer {
				p.celebrate(NewFestival(p.toy(2), id).(*festival), func() {})
			}
		}
	})
}

func TestEveryFestivalOfTheYearHasAGame(t *testing.T) {
	for _, f := range meadow.Festivals() {
		if !slices.Contains(play.Festivals(), f.ID) {
			t.Errorf("%s has none", f.ID)
		}
	}
}

func TestAFestivalCountsOnceAsSoonAsItsFinaleBegins(t *testing.T) {
	p := newPlaymate(t, func(r *coretest.Rig) bool { return len(r.View().Meadow.Festivals) > 0 })
	id := p.View().Meadow.Festivals[0]
	p.Send(core.Begin{Kind: pet.Festive, ID: id})
	f, before := NewFestival(p.toy(1), id).(*festival), len(p.Events)
	for f.Beat(p.View()) {
		deeds := slices.DeleteFunc(core.Deeds(p.Events[before:]), func(d meadow.Deed) bool { return d.Kind != meadow.DeedFestival })
		if len(deeds) > 1 || (len(deeds) == 1) != f.rules.Done() {
			t.Fatalf("while %s, the deeds are %v", f.rules.Phase, deeds)
		}
	}
}

func TestTheFinaleTellsOfAcornsOnlyWhenItPaysThem(t *testing.T) {
	p := newPlaymate(t, func(r *coretest.Rig) bool { return len(r.View().Meadow.Festivals) > 0 })
	id := p.View().Meadow.Festivals[0]
	for _, first := range []bool{true, false} {
		p.Send(core.Begin{Kind: pet.Festive, ID: id})
		f, had := NewFestival(p.toy(1), id).(*festival), p.View().Meadow.Acorns
		for f.rules.Phase != play.Closing {
			f.Beat(p.View())
		}
		want := lang.Say("festival." + id + ".name")
		if first {
			want = lang.Count("after_game.acorns", p.View().Meadow.Acorns-had)
		}
		if got := f.Screen(p.View()).Title; got != want {
			t.Errorf("it ends with %q, want %q", got, want)
		}
	}
}

func TestEveryFestivalHasAnOpeningAndAFinaleForEachGrade(t *testing.T) {
	p := newPlaymate(t, readyAtOnce)
	for _, id := range play.Festivals() {
		s := stage{id: id}
		p.fits(s.skit("opening", 0), play.Opening)
		if d := s.skit("finale", 0).drawing(); d.Attribute("data-still") == "" || d.Frames() > play.Finale.Length()+play.Closing.Length() {
			t.Errorf("the finale of %s has no still, or is too long", id)
		}
		for grade := play.Fair; grade <= play.Splendid; grade++ {
			if n := strconv.Itoa(int(grade)); !lang.Has("festival_play."+id+".end_"+n) || !s.skit("prize_"+n, 0).drawing().Exists() {
				t.Errorf("%s has no words or no prize for grade %s", id, n)
			}
		}
	}
}

// shot paints a screen but for its words, whose place is marked.
type shot struct{ Screen }

func (s shot) Paint(pen vector.Pen) {
	pen = pen.Clip(0, 0, Side, Side)
	for _, p := range append([]vector.Placed{{Picture: s.Backdrop}}, s.Pictures...) {
		p.Paint(pen.Move(-s.Camera, 0))
	}
	for _, p := range s.Overlay {
		p.Paint(pen)
	}
	pen.Draw(wordsPlace.Part("words"))
}

var wordsPlace = vector.Load([]byte(`<svg><rect id="words" x="40" y="10" width="292" height="52" rx="16" fill="#FFF8E6" opacity="0.6"/></svg>`))

// writeSheet lays screens out in rows of so many.
func writeSheet(t *testing.T, path string, screens []Screen, across int) {
	t.Helper()
	const step = Side + 4
	sheet := image.NewRGBA(image.Rect(0, 0, across*step, (len(screens)+across-1)/across*step))
	for i, s := range screens {
		cell := vector.Render(&shot{s}, 1)
		draw.Draw(sheet, cell.Rect.Add(image.Pt(i%across*step, i/across*step)), cell, cell.Rect.Min, draw.Src)
	}
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := png.Encode(file, sheet); err != nil || file.Close() != nil {
		t.Fatalf("%s is not written: %v", path, err)
	}
}

func TestContactSheet(t *testing.T) {
	if *sheetPath == "" {
		t.Skip("-sheet names no file")
	}
	p, all := newPlaymate(t, readyAtOnce), []Screen(nil)
	for _, id := range play.Festivals() {
		if *sheetIDs != "" && !slices.Contains(strings.Split(*sheetIDs, ","), id) {
			continue
		}
		f, dice := NewFestival(p.toy(1), id).(*festival), games.NewDice(1, 1)
		screens := p.celebrate(f, func() { p.fumble(f, dice) })
		from, to := play.Opening.Length(), len(screens)-play.Finale.Length()-play.Closing.Length()
		all = append(all, screens[f.skit("opening", 0).drawing().Still().Frame])
		for i := range *sheetShots {
			all = append(all, screens[from+(to-from)*(2*i+1)/(2**sheetShots)])
		}
		all = append(all, screens[to+f.skit("finale", 0).drawing().Still().Frame])
	}
	writeSheet(t, *sheetPath, all, min(*sheetShots+2, 5))
}
