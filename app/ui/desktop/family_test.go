package desktop

import (
	"image"
	"slices"
	"testing"
	"time"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/scene"
	"foxling/assets/fox"
	"foxling/pet"
	"foxling/pet/meadow"
)

// withKits has so many out, and the companion still in its toy.
func withKits(t *testing.T, kits int) *rig {
	r := emptyDesktop(t, coretest.Open(t, t.TempDir(), coretest.Breeding).Hatch(pet.Companion).Raise(kits))
	for _, kit := range r.core.View().Family.Home {
		r.core.Change(pet.Change{Kind: pet.ComeOut, Fox: kit.Genes})
	}
	r.run(1)
	return r
}

func (r *rig) joinKits() *rig {
	r.core.Send(core.LetOut{})
	r.StepOut(image.Pt(200, 0))
	return r
}

func (r *rig) walkersShown() (n int) {
	for _, w := range r.walkers {
		if w.shown {
			n++
		}
	}
	return n
}

func TestRelativesAreOutWithoutTheCompanionUntilTheyGoInsideOrTheClassicFoxIsShown(t *testing.T) {
	r := withKits(t, 2)
	if r.walkersShown() != 2 || r.Out() {
		t.Fatalf("%d show", r.walkersShown())
	}
	r.core.Send(core.Show(pet.Classic))
	r.runUntil(t, "nobody is out", func() bool { return !r.InUse() })
	r.core.Send(core.Show(pet.Companion))
	r.run(1)
	r.core.Change(pet.Change{Kind: pet.GoInside, Fox: r.core.View().Family.Home[0].Genes})
	if r.run(48); r.walkersShown() != 1 || len(r.family.slots) != 2 {
		t.Errorf("%d show, and %d windows were made", r.walkersShown(), len(r.family.slots))
	}
}

func TestRelativesHideOnRequestAndBehindALockScreen(t *testing.T) {
	r := withKits(t, 2)
	r.family.slots[0].openMenu()
	if r.core.Send(core.Hide(0)); r.walkersShown() != 0 || r.menu.isOpen() {
		t.Errorf("%d show while they are put away", r.walkersShown())
	}
	r.core.Send(core.Unhide{})
	r.runUntil(t, "both are back", func() bool { return r.walkersShown() == 2 })
	r.desk.Blanked = true
	if r.runOnOwnDesk(1); r.walkersShown() != 0 {
		t.Errorf("%d show over a lock screen", r.walkersShown())
	}
}

func TestARelativeAnswersAStrokeAndLandsAfterAThrow(t *testing.T) {
	r := withKits(t, 1)
	kit, bond := r.family.slots[0], r.core.Fox().Bond
	if kit.click(0, -100); !kit.actor.Answering() || r.core.Fox().Bond != bond {
		t.Error("the stroke did not go to the kit alone")
	}
	kit.body.Lift(image.Pt(900, 100), 0, 0)
	kit.body.Release()
	r.runUntil(t, "it lands below", func() bool { return kit.body.Standing() && kit.body.Feet() == image.Pt(900, 800) })
}

func TestWhenTwoThatAreOutChangePlacesEachStaysWhereItStood(t *testing.T) {
	r := withKits(t, 1).joinKits()
	kit := r.family.slots[0]
	parent, kitGenes, parentAt, kitAt := r.core.Fox().Genes, kit.who.Genes, r.body.Feet(), kit.body.Feet()
	r.core.Change(pet.Change{Kind: pet.ChangePlaces, Fox: kitGenes})
	if r.run(1); r.view().Genes != kitGenes || r.body.Feet() != kitAt || kit.who.Genes != parent || kit.body.Feet() != parentAt || r.walkersShown() != 2 {
		t.Errorf("the companion is at %v and the relative at %v, and %d show", r.body.Feet(), kit.body.Feet(), r.walkersShown())
	}
}

func TestAtNightAllSleepInAHeapWithNothingToPaint(t *testing.T) {
	r := withKits(t, 4).joinKits()
	r.run(120)
	r.core.Sleep(11 * time.Hour)
	r.runUntil(t, "all lie still", func() bool {
		return !slices.ContainsFunc(r.walkers, func(w *walker) bool { return !w.still() })
	})
	for _, w := range r.walkers {
		touches := func(other *walker) bool { return other != w && other.body.Box().Overlaps(w.body.Box()) }
		if w.role.view().State != pet.Asleep || !slices.ContainsFunc(r.walkers, touches) {
			t.Errorf("%s is %s at %v, and the companion at %v", w.role.view().Name, w.role.view().State, w.body.Feet(), r.body.Feet())
		}
	}
	r.core.NextDay()
	r.runUntil(t, "all are up", func() bool { return !slices.ContainsFunc(r.walkers, (*walker).still) })
}

func TestAGuestThatIsAFoxIsDrawnAtItsOwnSizeAndMakesWayForAnother(t *testing.T) {
	r := withKits(t, 2).joinKits()
	v := r.core.View()
	for _, friend := range v.Family.Friends[:2] {
		v.Meadow.Guests = []meadow.Guest{{ID: meadow.FriendFoxID, Fox: friend.Portrait}}
		for range 60 {
			r.guest.beat(time.Minute/2, v)
			if pose, ok := r.guest.picture.(fox.Pose); ok && pose.Look == scene.PastLook(friend.Portrait) {
				break
			}
			r.body.Played()
		}
		if pose, _ := r.guest.picture.(fox.Pose); pose.Look != scene.PastLook(friend.Portrait) {
			t.Errorf("in place of %s there is %+v", friend.Name, r.guest.picture)
		}
	}
}
