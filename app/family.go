package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

// vignette is a picture set in a patch of the meadow, about its centre.
type vignette struct {
	mood    meadow.Mood
	subject vector.Picture
}

func (v vignette) Paint(pen vector.Pen) {
	meadow.Scene{Mood: v.mood}.Paint(pen.Zoom(0.84).Move(-glassMiddle, -215))
	v.subject.Paint(pen)
}

// framed returns a sprite of a picture in the meadow, at most 312 by 200.
func (t *toy) framed(mood meadow.Mood, subject vector.Picture, width, height float32) *widgets.Sprite {
	return widgets.NewSprite(t.screen.easel, framed(mood, subject, width, height)).Spanning(width, height)
}

func framed(mood meadow.Mood, subject vector.Picture, width, height float32) vector.Picture {
	return vector.Framed{Picture: vignette{mood, subject}, Width: float64(width), Height: float64(height), Radius: 13}
}

func (t *toy) showPaces() {
	t.closeAllPages()
	p := &page{}
	row := func(pace pet.Pace, stage pet.Stage, title, first, second string) fyne.CanvasObject {
		if pace == t.family.View().Pace {
			title += " (in the toy now)"
		}
		picture := t.framed(meadow.Day, vector.Zoomed{Picture: fox.Portrait{Look: fox.Look{Stage: string(stage)}}, Zoom: 0.72}, 72, 72)
		text := widgets.Column(0, widgets.Bold(title, 14, widgets.Ink), widgets.Text(first, 12, widgets.Bark), widgets.Text(second, 12, widgets.Bark))
		content := widgets.Inset(7, 7, widgets.Row(8, picture, container.NewCenter(text)))
		return p.choices.Add(widgets.NewChoice(title, widgets.Cream, content, t.clicking(func() {
			t.closePage()
			t.show(pace)
		})))
	}
	safety := "Each is safe while you are with the other."
	if t.settings.Strict {
		safety = "Strict is on: the companion can die unseen."
	}
	t.open(p, "Two foxes, two paces",
		row(pet.Companion, pet.Grown, "Companion", "Lives by your clock, for months.", "Needs you a few times a day."),
		row(pet.Classic, pet.Kit, "Classic", "A whole day in three minutes.", "Needs you every half minute."),
		paragraph(safety),
		pills(t.pill(p, "Back", widgets.Teal, t.closePage)))
}

// welcomeBack shows what the companion did while the player was away, if it did anything.
func (t *toy) welcomeBack() {
	if len(t.pages) > 0 {
		return
	}
	news, ok := t.family.TakeNews()
	if !ok {
		return
	}
	v := t.family.View()
	pose := fox.Pose{Look: lookOf(v), Act: acts[v.State]}
	p := &page{}
	t.open(p, "Welcome back!",
		t.framed(moodOf(v), standing{pose}, pageWidth, 140),
		paragraph(words.News(news, v)),
		pills(t.pill(p, "Hello, fox", widgets.Teal, t.closePage)))
	if v.State != pet.Asleep {
		t.speaker.Play("family/welcome")
	}
	t.save()
}

// standing is a pose at half size, with its feet on the ground of a vignette.
type standing struct{ fox.Pose }

func (s standing) Paint(pen vector.Pen) { s.Pose.Paint(pen.Move(-6, 60).Zoom(0.52)) }

func (t *toy) askNewFox() {
	v, p := t.family.View(), &page{}
	if v.CanRetire {
		t.open(p, "Time to retire?",
			t.framed(meadow.Dusk, standing{fox.Pose{Look: lookOf(v), Act: fox.Idle}}, pageWidth, 140),
			paragraph(v.Name+" has lived a long life, and can retire to the album. It will leave an egg that takes after it."),
			pills(t.pill(p, "Stay a while", widgets.Teal, t.closePage), t.pill(p, "Retire", widgets.Berry, t.retire)))
		return
	}
	fate := " will leave for good, and be remembered in the album."
	if v.State == pet.Egg || v.State == pet.Dead {
		fate = " will make way for another."
	}
	t.open(p, "Start again with a new egg?", paragraph(v.Name+fate),
		pills(t.pill(p, "Keep my fox", widgets.Teal, t.closePage), t.pill(p, "New egg", widgets.Berry, func() {
			t.family.StartOver()
			t.save()
			t.closePage()
		})))
}

func (t *toy) retire() {
	t.closePage()
	if err := t.family.Retire(); err != nil { // a companion lives on behind the page
		t.tell("Not just now", err.Error())
		return
	}
	t.save()
	t.speaker.Play("family/retire")
	t.showAlbum()
}

func (t *toy) askName() {
	entry := widgets.NewNameEntry(t.family.View().Name, 1)
	reason := widgets.Centred(widgets.Text("Up to 24 characters, in any script", 12, widgets.Bark))
	rename := func(name string) {
		if err := t.family.Rename(name); err != nil {
			reason.Color = widgets.Berry
			widgets.Fit(reason, err.Error(), 12, pageWidth)
			t.speaker.Play("toy/refuse")
			return
		}
		t.save()
		t.closePage()
	}
	entry.OnSubmitted, entry.OnOverflow, entry.OnEscape = rename, rename, t.closePage
	p := &page{entry: entry}
	t.open(p, "What is your fox called?", entry, reason, pills(
		t.pill(p, "Rename", widgets.Teal, func() { rename(entry.Text) }),
		t.pill(p, "Cancel", widgets.Bark, t.closePage),
	))
}
