package meadow_test

import (
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

func TestAPlayerWhoComesByDayAfterAnHourHasAGuestWithinAMinute(t *testing.T) {
	t.Parallel()
	comings := map[string]func(*bot){
		"opens Foxling": func(b *bot) { b.Leave(time.Hour) },
		"uncovers the toy": func(b *bot) {
			b.World.Hidden = true
			b.Watch(time.Hour)
			b.World.Hidden = false
		},
		"presses a button": func(b *bot) {
			b.Watch(time.Hour)
			b.Shown().Press(pet.Left)
		},
	}
	for name, come := range comings {
		b, brought := hatched(t, pettest.MorningOf(time.January, 2), 3), 0
		for range 20 * 24 {
			come(b)
			light, empty := b.Sees().Light, b.Sees().Guests == nil
			guests := !empty
			for range 6 {
				b.Watch(10 * time.Second)
				guests = guests || b.Sees().Guests != nil
			}
			if !guests && light != "night" {
				t.Fatalf("nobody is there at %v for a player who %s", b.World.Now, name)
			} else if empty && guests {
				brought++
			}
		}
		if brought < 20 {
			t.Errorf("only %d were brought for a player who %s", brought, name)
		}
	}
}

func TestAVisitorSaysNothingAgainUntilItHasSaidAllItsOtherThings(t *testing.T) {
	b := hatched(t, pettest.MorningOf(time.June, 2), 1)
	for _, v := range meadow.Visitors() {
		b.TakeDeeds()
		var said []string
		for len(said) < 2*meadow.Sayings {
			if len(said) == 4 {
				b.reopen(b.text())
			}
			b.Home().Invite(v.ID)
			said = append(said, b.TakeDeeds()[0].Says)
		}
		first := said[:meadow.Sayings]
		if len(slices.Compact(slices.Sorted(slices.Values(first)))) < 8 || !slices.Equal(first, said[meadow.Sayings:]) ||
			first[0] != "hello" || !slices.Contains(first, "season.summer") || !slices.Contains(first, "story.before") || !slices.Contains(first, "fox") {
			t.Errorf("%s said %v", v.ID, said)
		}
	}
}

func TestAMeetingIsBroughtAboutForThePlayerAndIsNewOnlyOnce(t *testing.T) {
	b := settled(t, pettest.MorningOf(time.June, 2), 1, 5)
	b.Leave(40*day + 15*time.Hour)
	b.Watch(time.Second)
	b.Watch(time.Minute)
	b.Care()
	id := b.Sees().Meeting
	pair := meadow.MeetingOf(id).Of
	if !b.isHere(pair[0]) || !b.isHere(pair[1]) || !b.Sees().Calling(pair[1]) {
		t.Fatalf("the meeting is %q, among %+v", id, b.Sees().Guests)
	}
	if b.Shown().Take(pet.Line{Kind: pet.LineMeeting, ID: id}); b.Sees().Meeting != "" || b.count(meadow.EntryMeeting) != 1 {
		t.Errorf("the meeting is still %q", b.Sees().Meeting)
	}
}

func TestTheJournalGivesADaysOrdinaryVisitsOneLineThatLosesNobody(t *testing.T) {
	journal := settled(t, pettest.MorningOf(time.June, 2), 1, 30).Sees().Journal
	days, own, visits := map[time.Time]int{}, map[string]int{}, 0
	for _, l := range meadow.Lines(journal) {
		if l.Kind == meadow.EntryVisitor && !l.First {
			if days[l.Date]++; l.Own {
				own[l.ID]++
			}
			if visits += 1 + len(l.Others); days[l.Date] > 1 || own[l.ID] > 1 {
				t.Errorf("%+v is one too many", l)
			}
		}
	}
	if want := len(slices.DeleteFunc(slices.Clone(journal), func(e meadow.Entry) bool { return e.Kind != meadow.EntryVisitor || e.First })); visits != want || want < 60 {
		t.Errorf("the lines have %d of %d visits", visits, want)
	}
}

func TestAThinnedJournalHasADaysVisitsWholeOrNotAtAll(t *testing.T) {
	b, once, thinned := hatched(t, pettest.MorningOf(time.June, 2), 1), map[time.Time]int{}, false
	for range 400 {
		b.Leave(day)
		days := 0
		for _, l := range meadow.Lines(b.Sees().Journal) {
			if l.Kind != meadow.EntryVisitor || l.First {
				continue
			}
			if days++; len(l.Others) < once[l.Date] {
				t.Fatalf("%+v had %d others", l, once[l.Date])
			}
			once[l.Date] = len(l.Others)
		}
		thinned = thinned || days < len(once)
	}
	if !thinned {
		t.Error("it was never thinned")
	}
}

func TestTheBestHaveOneOrdinaryVisitAtMost(t *testing.T) {
	if got := meadow.Best([]meadow.Entry{{Kind: meadow.EntryVisitor, ID: "owl"}, {Kind: meadow.EntryVisitor, ID: "cat"}, {Kind: meadow.EntryFind}}); len(got) != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestAFestivalsGameCanBePlayedFromItsFirstDayOnAndPaysOnceEachTimeThatItComes(t *testing.T) {
	b := hatched(t, pettest.MorningOf(time.June, 10), 1)
	play := func() (acorns int, why pet.Refusal) {
		b.Care()
		before := b.Sees().Acorns
		why = pet.FirstRefusal(b.Shown().Begin(pet.Activity{Kind: pet.Festive, ID: "fireflies"}))
		b.Shown().Finish()
		return b.Sees().Acorns - before, why
	}
	if _, why := play(); why == "" {
		t.Error("it was played before it came")
	}
	b.Leave(20 * day)
	if !slices.ContainsFunc(b.Shown().Today(), func(l pet.Line) bool { return l.Kind == pet.LineMissed && l.ID == "fireflies" }) {
		t.Errorf("Today has %+v", b.Shown().Today())
	}
	missed, _ := play()
	again, why := play()
	b.Leave(360 * day)
	if nextYear, _ := play(); missed <= 0 || again != 0 || why != "" || nextYear != missed {
		t.Errorf("it paid %d, %d (%q) and %d", missed, again, why, nextYear)
	}
}

func TestAFestivalPaysOnceThoughTheHemisphereIsSwitchedAndIsNotOfferedByAClockSetBack(t *testing.T) {
	b := hatched(t, pettest.MorningOf(time.June, 21), 1)
	acorns := b.Sees().Acorns
	for range 3 {
		b.Home().JoinIn("fireflies", meadow.Portrait{})
		b.Home().SetSouth(true)
		b.Home().SetSouth(false)
	}
	if paid := b.Sees().Acorns - acorns; paid != pet.DefaultTuning().Companion.Meadow.ForFestival {
		t.Errorf("it paid %d", paid)
	}
	b = hatched(t, pettest.MorningOf(time.June, 24), 1)
	if b.Leave(-3 * day); b.Sees().Festival == "" || slices.ContainsFunc(b.Shown().Today(), func(l pet.Line) bool { return l.Kind == pet.LineFestival }) {
		t.Errorf("at %q Today has %+v", b.Sees().Festival, b.Shown().Today())
	}
}
