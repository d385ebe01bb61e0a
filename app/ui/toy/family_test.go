package toy

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/app/settings"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/widgets/fittest"
)

func withKits(t *testing.T, kits int) *bench {
	r := benchOn(t, coretest.Open(t, t.TempDir(), coretest.Breeding).Hatch(pet.Companion).Raise(kits))
	r.dismissPages()
	return r
}

// extras are the pictures of the foxes other than the companion, and of their balloons.
func (r *bench) extras() []vector.Placed { return r.fox.family.Place(nil, scene.Shade{}) }

func (r *bench) sees(name string) bool {
	return slices.ContainsFunc(r.fox.family.InSight(), func(m actor.Member) bool { return m.Name == name })
}

// clickOn waits until a fox is in sight and clear of the companion, and clicks on it.
func (r *bench) clickOn(name string) {
	r.t.Helper()
	const y = 250
	var x float64
	r.until(name+" can be clicked", func() bool {
		for x = 0; x < glassSide; x += 10 {
			if m, _ := r.fox.family.At(x+r.fox.camera, y); m.Name == name && math.Abs(x+r.fox.camera-foxX-r.fox.X) > 130 {
				return true
			}
		}
		return false
	})
	r.click(x, y)
}

func TestFourRelativesAreUsuallyInSightPlayWithTheCompanionAndNeedFewFrames(t *testing.T) {
	const beats, mostEach = 12 * 300, 80
	r := withKits(t, 4)
	kept, seen, awaited := map[vector.Picture]bool{}, 0, false
	for range beats {
		r.fox.beat(r.core.View().Calls(), false)
		for _, p := range r.extras() {
			if _, fleeting := p.Picture.(vector.Fleeting); !fleeting {
				kept[p.Picture] = true
			}
		}
		seen, awaited = seen+min(len(r.fox.family.InSight()), 1), awaited || r.fox.family.AwaitsCompanion()
	}
	if foxes := len(r.extras()); seen < beats*3/4 || !awaited || len(kept) > foxes*mostEach {
		t.Errorf("somebody was in sight for %d of %d beats, came to the companion: %v, and %d foxes took %d frames", seen, beats, awaited, foxes, len(kept))
	}
}

func TestWithNoFamilyItsBeatAndItsDrawingAllocateNothing(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.Beat()
	v := r.core.View()
	if n := testing.AllocsPerRun(20, func() {
		r.fox.family.update(v, true)
		r.fox.beatFamily(v.Fox, false)
		r.fox.placeHeap(r.fox.placeFamily(nil, v.Fox, r.screen.layers.light, 0), v, 0)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestARelativeAnswersAClickOrTheKeyUnderItsName(t *testing.T) {
	r := withKits(t, 1)
	kit := r.core.View().Family.Home[0]
	answered := func() bool {
		return says(r.screen.longRemark, kit.Name) && says(r.screen.longRemark, words.RelativeSays(kit.Temperament, false, pet.Idle))
	}
	if r.clickOn(kit.Name); !answered() {
		t.Error("a click had no answer")
	}
	r.screen.sayAtLength("", "")
	for range len(pet.Spots) + len(r.fox.family.InSight()) {
		if r.petByKey(); answered() {
			return
		}
	}
	t.Error("the key never came to it")
}

func TestWithReducedMotionTheFamilyHoldsStillInSight(t *testing.T) {
	r := withKits(t, 2)
	r.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.ReducedMotion = true }))
	r.beats(60)
	before := r.extras()
	if r.beats(200); !slices.Equal(before, r.extras()) || len(r.fox.family.InSight()) == 0 {
		t.Error("they moved, or none is in sight")
	}
}

func TestTheToyFollowsAChangeOfCompanion(t *testing.T) {
	r := withKits(t, 1)
	parent, kit := r.core.Fox(), r.core.View().Family.Home[0]
	r.throw(0)
	r.beats(3)
	r.core.Change(pet.Change{Kind: pet.ChangePlaces, Fox: kit.Genes})
	if r.Beat(); r.fox.ball != (ball{frame: 1}) || r.sees(kit.Name) {
		t.Errorf("the ball is %+v, or the new companion is there twice", r.fox.ball)
	}
	if !says(r.screen.status, kit.Name) || !says(r.screen.longRemark, "companion.") {
		t.Error("the toy does not tell of it")
	}
	r.clickOn(parent.Name)
}

func TestAnEggLiesInTheNestAndOpensTheBookOnceItIsReady(t *testing.T) {
	r, opened := withKits(t, 0), 0
	r.pages.OpenNest = func() { opened++ }
	r.core.Change(pet.Change{Kind: pet.HaveEgg, Friend: r.core.Befriend().Genes, Fox: r.core.Fox().Genes})
	for day, wanted := range []int{0, 1} {
		r.dismissPages()
		r.until("the companion shows the nest", func() bool { return r.fox.camera < 10 })
		r.fox.family.Cast(nil, nil) // no guest is in the way
		r.fox.family.Resettle()
		if r.Beat(); !r.clickFamily(36, 250) || opened != wanted {
			t.Errorf("on day %d the book opened %d times", day, opened)
		}
		r.core.NextDay()
	}
}

func TestTwoInvitedFoxesArriveAreAnnouncedAndCanBeGreeted(t *testing.T) {
	r, dice := hatched(t, pet.Companion), rand.New(rand.NewPCG(1, 1))
	r.dismissPages()
	for _, name := range []string{"Juniper", "Tansy"} {
		r.core.Invite(pet.Invitation{Code: gene.Code{Stage: string(pet.Young), Genes: gene.Plain(dice)}, Name: name})
		r.core.Wait(actor.BeatTime * 3)
		if r.until(name+" comes", func() bool { return r.sees(name) }); !says(r.screen.longRemark, name) && !says(r.screen.longRemark, name+".") {
			t.Errorf("%s was not announced", name)
		}
		r.beats(120)
	}
	r.clickOn("Juniper")
	greeted := slices.DeleteFunc(slices.Clone(r.core.View().Meadow.Guests), func(g meadow.Guest) bool { return !g.Greeted })
	if len(greeted) != 1 || greeted[0].Fox.Name != "Juniper" || !says(r.screen.longRemark, "Juniper") {
		t.Errorf("greeted are %+v", greeted)
	}
}

func TestWhatTheFamilySaysFitsAndAGraveOrAnEggTellsOfAnHeir(t *testing.T) {
	r, name := withKits(t, 1), strings.Repeat("Wm", 12)
	fittest.EachLanguage(t, func(t *testing.T, l *lang.Language) {
		r.core.Send(core.UseLanguage(l.Tag))
		r.Beat()
		s, reader := r.screen, fittest.NewReader(t, fittest.Page(fittest.Plate(0, 0, glassSide, glassSide), 10))
		for _, state := range []pet.State{pet.Dead, pet.Egg, pet.Idle} {
			v := r.core.View()
			v.Fox.State, v.Fox.Ending, s.revision = state, pet.Starved, -1
			s.sayAtLength("", "")
			s.remarkLeft = 0
			if s.draw(v, false, nil); s.heir.Visible() == (state == pet.Idle) {
				t.Errorf("while %s, the heir's button shows: %v", state, s.heir.Visible())
			}
			reader.Read(string(state), fittest.PartsOf(s.glass, nil))
		}
		said := []string{
			words.RelativeSays(pet.Shy, true, pet.Idle), words.RelativeSays(pet.Shy, false, pet.Dead), words.RelativeSays(pet.Shy, false, pet.Egg),
			lang.Say("family_life.arrival", lang.With{"Name": name}),
		}
		for _, temperament := range []pet.Temperament{pet.Playful, pet.Sleepy, pet.Curious, pet.Bold, pet.Shy, pet.Greedy} {
			said = append(said, words.RelativeSays(temperament, false, pet.Idle))
		}
		for _, line := range said {
			s.sayAtLength(name, line)
			reader.Read(line, fittest.PartsOf(s.longRemark, nil))
		}
	})
}
