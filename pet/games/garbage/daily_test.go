package garbage

import (
	"reflect"
	"slices"
	"testing"

	"foxling/pet/games"
)

const someDay games.Day = "2030-05-03"

// challenged returns a challenge under a twist, whose first preview has just ended.
func challenged(twist string) *Game {
	g := New(DefaultTuning())
	g.startTwisted(someDay, 1, twist)
	watch(g, Input{})
	return g
}

func streetOf(g *Game) []any {
	return []any{g.Cone(), slices.Clone(g.Litter()), slices.Clone(g.Rats())}
}

func TestTheDaysTakeTheTwistsInTurnAsTheCalendarSays(t *testing.T) {
	g, seen := New(DefaultTuning()), map[string]bool{}
	for i := range len(Twists()) {
		day := games.DayOf(someDay.Date().AddDate(0, 0, i))
		g.StartDaily(day)
		_, n := day.Challenge("garbage", len(Twists()))
		expect(t, "the twist", g.Daily().Twist, Twists()[n])
		seen[g.Daily().Twist] = true
	}
	expect(t, "different twists", len(seen), 6)
}

func TestADaysStreetsAreTheSameHoweverTheStagesBeforeWent(t *testing.T) {
	deft, clumsy := New(DefaultTuning()), playing(7, 9)
	deft.StartDaily(someDay)
	clumsy.StartDaily(someDay)
	first := streetOf(deft)
	expect(t, "the first street", streetOf(clumsy), first)
	hold(clumsy, Input{}, 200)
	getBitten(clumsy)
	clumsy.GoOn()
	for _, g := range []*Game{deft, clumsy} {
		binEverything(g)
		g.GoOn()
	}
	expect(t, "the stage", clumsy.Daily().Stage, 2)
	expect(t, "the second street", streetOf(clumsy), streetOf(deft))
	if deft.StartDaily("2030-05-09"); reflect.DeepEqual(streetOf(deft), first) {
		t.Error("the next day with that twist has the same street")
	}
}

func binEverything(g *Game) {
	for len(g.litter) > 0 {
		visitSpot(g, g.litter[0].Pos)
	}
	visitSpot(g, g.Can())
}

func TestAChallengeEndsWithItsThirdLife(t *testing.T) {
	g := challenged(Blackout)
	for lives := 2; lives >= 0; lives-- {
		getBitten(g)
		expect(t, "the challenge", g.Daily(), Daily{Twist: Blackout, Stage: 1, Stages: 6, Lives: lives, MostLives: 3, Over: lives == 0})
		g.GoOn()
	}
	expect(t, "phase", g.Phase(), Lost)
	expect(t, "result", g.Result(), games.Record{})
}

func TestAChallengeGivesAStarForEveryTwoStagesAndOnlyTheDaysResult(t *testing.T) {
	for _, twist := range Twists() {
		g := challenged(twist)
		for _, stars := range []int{0, 1, 1, 2, 2, 3} {
			expect(t, "over", g.Daily().Over, false)
			binEverything(g)
			expect(t, twist, g.Result(), someDay.Result(g.Status().Score, stars))
			g.GoOn()
		}
		expect(t, "over", g.Daily().Over, true)
		expect(t, "phase", g.Phase(), Cleared)
	}
}

func TestAnOrdinaryVisitAfterAChallengeHasNoTwist(t *testing.T) {
	g := challenged(Hunted)
	g.Start(4, 1)
	watch(g, Input{})
	expect(t, "the challenge", g.Daily(), Daily{})
	expect(t, "the street", streetOf(g), streetOf(playing(4, 1)))
}
