package toy

import (
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/settings"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets/fittest"
)

// seenOff has a young fox that has left for the orchard.
func seenOff(t *testing.T) *rig {
	r := hatched(t, pet.Companion)
	r.core.Sleep(3 * 24 * time.Hour)
	for r.Beat(); r.pages.Showing() || !r.core.Fox().CanTravel; r.Beat() {
		if r.keys(fyne.KeyEscape); !r.core.Fox().CanTravel {
			r.core.Sleep(20 * time.Minute)
		}
	}
	if err := r.core.Do(core.SendAway{To: "orchard"}); err != nil {
		t.Fatal(err)
	}
	if r.Beat(); !r.fox.Journeying() || r.screen.callHome.Visible() {
		t.Fatal("nobody saw it off")
	}
	r.beats(fox.SetOff.Frames() + 12)
	return r
}

func TestASignpostStandsInForATravellerWhoCanBeCalledHomeByTheButtons(t *testing.T) {
	r := seenOff(t)
	if shown := r.screen.layers.fox.Picture().(vector.Zoomed).Picture; shown != (scene.Signpost{Place: "orchard"}) || !r.screen.callHome.Visible() {
		t.Errorf("the toy shows %+v", shown)
	}
	r.keys(fyne.KeyM)
	if r.choose("Call home"); r.core.Fox().State != pet.Idle || !r.fox.Journeying() {
		t.Errorf("it is %s", r.core.Fox().State)
	}
	if step, _, _ := r.fox.Doing(); step.Move != fox.HomeEarly {
		t.Errorf("with no postcard to show, it does %s", step.Move)
	}
}

func TestThePostcardWaitsForTheHomecomingToEnd(t *testing.T) {
	r := seenOff(t)
	r.core.OnTick = nil
	r.core.Wait(r.core.Fox().Trip.Left + time.Second)
	if r.Beat(); !r.fox.Journeying() || r.pages.Showing() {
		t.Fatal("the homecoming is not to be seen")
	}
	if r.beats(fox.HomeAgain.Frames() + 2); !says(r.pages.Root, "A postcard for you") {
		t.Error("no postcard came up")
	}
}

func TestCallHomeIsClearOfTheIconsAndOfAllThatIsSaid(t *testing.T) {
	r := seenOff(t)
	box := func(o fyne.CanvasObject) image.Rectangle {
		at := r.app.Driver().AbsolutePositionForObject(o)
		return image.Rect(0, 0, int(o.Size().Width), int(o.Size().Height)).Add(image.Pt(int(at.X), int(at.Y)))
	}
	fittest.EachLanguage(t, func(t *testing.T, l *lang.Language) {
		r.core.Send(core.Speak(l.Tag))
		for size := range zooms {
			r.core.Send(core.Adjust(func(s *settings.Settings) { s.Size = size }))
			s := r.screen
			isClearOf := func(what string, other image.Rectangle) {
				if other.Empty() || other.Overlaps(box(s.callHome)) {
					t.Errorf("at size %s, %s is at %v and Call home at %v", size, what, other, box(s.callHome))
				}
			}
			isClearOf("the message", box(s.modal))
			for range 3 { // each icon is lit in turn
				r.keys(fyne.KeyRight)
				for _, o := range test.LaidOutObjects(s.controls.Icons) {
					if _, drawn := o.(*canvas.Image); drawn {
						isClearOf("an icon", box(o))
					}
				}
			}
			for _, visitor := range meadow.Visitors() {
				s.sayAtLength(lang.Say("visitor."+visitor.ID+".name"), lang.Say("visitor."+visitor.ID+".met"))
				isClearOf("what is said of "+visitor.ID, box(s.longRemark))
			}
			s.remarkLeft = 0
		}
	})
}
