package garbage

import (
	"reflect"
	"slices"
	"testing"

	"foxling/pet/games"
)

var left = Input{Keys: games.Vec{X: -1}}

// playing returns a game whose preview has just ended.
func playing(stage int, seed uint64) *Game {
	g := New(DefaultTuning())
	g.Start(stage, seed)
	watch(g, Input{})
	return g
}

// ratless is playing with only Ben left in the street, if it is his stage.
func ratless(stage int) *Game {
	g := playing(stage, 1)
	g.rats = slices.DeleteFunc(g.rats, func(r Rat) bool { return !r.Ben })
	return g
}

// watch sits through a preview, and returns its length in seconds.
func watch(g *Game, in Input) float64 {
	steps := 0
	for ; g.Phase() == Preview; steps++ {
		g.Step(in)
	}
	return seconds(steps)
}

// hold returns the kinds of event in that many steps.
func hold(g *Game, in Input, steps int) (kinds []EventKind) {
	for range steps {
		for _, e := range g.Step(in) {
			kinds = append(kinds, e.Kind)
		}
	}
	return kinds
}

// finish plays a try, and reports whether it ended within a minute.
func finish(g *Game, input func(*Game) Input) bool {
	for range 60 * games.StepsPerSecond {
		g.Step(input(g))
		if g.Phase() == Lost || g.Phase() == Cleared {
			return true
		}
	}
	return false
}

// visitSpot puts the hero somewhere for a step, with no rats about.
func visitSpot(g *Game, pos games.Vec) []EventKind {
	watch(g, Input{})
	g.rats, g.hero.Pos = nil, pos
	return hold(g, Input{}, 1)
}

func clearStage(g *Game) {
	visitSpot(g, g.litter[0].Pos)
	visitSpot(g, g.Can())
}

func getBitten(g *Game) []EventKind {
	watch(g, Input{})
	g.rats = []Rat{{Pos: g.hero.Pos}}
	return hold(g, Input{}, 1)
}

func useItem(g *Game, item Item) {
	g.slot = item
	g.Step(Input{Use: true})
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func expectNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(got > want-1e-6 && got < want+1e-6) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func TestNothingRunsOnTheTitleOrAfterAStop(t *testing.T) {
	for phase, stop := range map[Phase]func(*Game){
		Title: (*Game).Leave, Paused: (*Game).Pause, Cleared: clearStage, Lost: func(g *Game) { getBitten(g) },
	} {
		g := playing(4, 1)
		stop(g)
		hero, rats, status := g.Hero(), slices.Clone(g.Rats()), g.Status()
		expect(t, "events", hold(g, left, 30), nil)
		expect(t, "phase", g.Phase(), phase)
		expect(t, "hero", g.Hero(), hero)
		expect(t, "rats", g.Rats(), rats)
		expect(t, "status", g.Status(), status)
	}
	expect(t, "a new game", New(DefaultTuning()).Phase(), Title)
}

func TestGoingOnTwiceGoesOnOnce(t *testing.T) {
	g := playing(1, 1)
	g.GoOn()
	getBitten(g)
	g.GoOn()
	g.GoOn()
	expect(t, "after a loss", [2]int{g.Status().Stage, g.Status().Try}, [2]int{1, 2})
	clearStage(g)
	g.GoOn()
	g.GoOn()
	expect(t, "after a win", [2]int{g.Status().Stage, g.Status().Try}, [2]int{2, 1})
}

func TestThePreviewIsFrozenAndShowsTheTrueHeadings(t *testing.T) {
	g := New(DefaultTuning())
	g.Start(5, 3)
	rats := slices.Clone(g.Rats())
	expect(t, "events", hold(g, Input{}, 90), []EventKind{Began})
	expect(t, "rats", g.Rats(), rats)
	g.Step(Input{})
	for i, r := range g.Rats() {
		expectNear(t, "the miss", r.Pos.Dist(rats[i].Pos.Add(rats[i].Vel.Times(games.Step))), 0)
	}
}

func TestARetryOrAKeyShortensThePreview(t *testing.T) {
	g := New(DefaultTuning())
	g.Start(1, 1)
	expect(t, "with a key held", watch(g, left), 0.25)
	getBitten(g)
	g.GoOn()
	expect(t, "on a retry", watch(g, Input{}), 0.25)
}

func TestResumingReturnsToWhatWasPaused(t *testing.T) {
	g := New(DefaultTuning())
	g.Start(1, 1)
	for _, phase := range []Phase{Preview, Playing} {
		g.Pause()
		expect(t, "phase", g.Phase(), Paused)
		g.Resume()
		expect(t, "phase", g.Phase(), phase)
		watch(g, Input{})
	}
}

func TestTheSameSeedPlaysTheSameVisit(t *testing.T) {
	g := New(DefaultTuning())
	story := func(seed uint64) (events []Event) {
		g.Start(4, seed)
		bot := NewDemoBot(seed)
		for range 2000 {
			events = append(events, g.Step(bot.Input(g))...)
			g.GoOn()
		}
		return events
	}
	first := story(1)
	if slices.Equal(first, story(2)) {
		t.Error("two seeds played alike")
	}
	expect(t, "events", story(1), first)
}

func TestABotReactsAFifthOfASecondLate(t *testing.T) {
	g, bot := ratless(1), NewDemoBot(1)
	g.Step(bot.Input(g))
	g.slot = Chocolate
	steps := 0
	for ; steps < 60 && !bot.Input(g).Use; steps++ {
		g.Step(Input{})
	}
	expect(t, "delay", seconds(steps), 0.2)
}

func TestEachMedalIsWonByItsOwnFeat(t *testing.T) {
	g := playing(3, 1)
	visitSpot(g, g.litter[0].Pos)
	clearStage(g)
	expect(t, "all feats", g.Status().Medals, []string{FirstTry, AllLitter, UnderPar})
	expect(t, "score", g.Status().Score, 100+30+50+150)
	g.GoOn()
	getBitten(g)
	g.GoOn()
	visitSpot(g, heroStart)
	hold(g, Input{}, int(g.Status().Par*games.StepsPerSecond)+1)
	clearStage(g)
	expect(t, "no feat", g.Status().Medals, nil)
	g.Leave()
	expect(t, "result", g.Result(), games.Record{Best: 495, Levels: map[string]games.Level{
		"3": {Best: 330, Medals: []string{AllLitter, FirstTry, UnderPar}}, "4": {Best: 165},
	}})
}

func TestStarsStartsAndEndlessPlayComeWithStagesCleared(t *testing.T) {
	g := playing(1, 1)
	var stars, starts []int
	for stage := 1; stage <= 26; stage++ {
		expect(t, "endless", g.Status().Endless, stage > 20)
		before := g.Result()
		clearStage(g)
		if g.Status().Stars > before.Stars {
			stars = append(stars, stage)
		}
		if len(Starts(g.Result())) > len(Starts(before)) {
			starts = append(starts, stage)
		}
		g.GoOn()
	}
	expect(t, "stars after", stars, []int{3, 6, 10})
	expect(t, "starts after", starts, []int{5, 10, 15})
	expect(t, "starts", Starts(g.Result()), []int{1, 6, 11, 16})
}
