package app

import (
	"fmt"
	"image/color"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/app/desktop"
	"foxling/app/save"
	"foxling/app/sound"
	"foxling/widgets"
)

func applySound(speaker *sound.Speaker, s save.Settings) {
	speaker.SetMuted(s.Muted)
	speaker.SetVolumes(float64(s.Music)/100, float64(s.Effects)/100)
}

func (t *toy) putSettingsInForce() {
	applySound(t.speaker, t.settings)
	t.screen.actor.calm = t.settings.ReducedMotion
	t.sizer.resize(t.settings.Size)
	if t.place == onDesk {
		desktop.KeepOnTop(t.window, t.settings.OnTop && t.outing == nil)
	}
}

func (t *toy) keepSettings() {
	t.putSettingsInForce()
	t.folder.SaveSettings(t.settings)
}

func (t *toy) toggleMute() {
	t.settings.Muted = !t.settings.Muted
	t.keepSettings()
}

var sizes = []string{"small", "normal", "large"}

func (t *toy) showSettings() {
	p, s := &page{columns: 2}, &t.settings
	// button is a choice that changes a setting, after which the page is laid out afresh.
	button := func(label, face string, fill, ink color.NRGBA, width float32, change func()) fyne.CanvasObject {
		choice := widgets.NewChoice(label, fill, widgets.Centred(widgets.Bold(face, 13, ink)), func() {
			change()
			t.keepSettings()
			t.speaker.Play("toy/press")
			t.closePage()
			t.showSettings()
			t.topPage().choices.Mark(p.choices.Marked())
		})
		return widgets.Sized(width, 26, p.choices.Add(choice))
	}
	row := func(name, note string, controls ...fyne.CanvasObject) fyne.CanvasObject {
		label := widgets.Row(5, widgets.Bold(name, 13, widgets.Ink), widgets.Text(note, 11, widgets.Bark))
		return container.NewBorder(nil, nil, label, widgets.Row(2, controls...))
	}
	stepper := func(name, note, value string, step func(by int)) fyne.CanvasObject {
		return row(name, note,
			button(name+" down from "+value, "–", widgets.Teal, widgets.Paper, 30, func() { step(-1) }),
			widgets.Sized(52, 26, widgets.Centred(widgets.Bold(value, 13, widgets.Ink))),
			button(name+" up from "+value, "+", widgets.Teal, widgets.Paper, 30, func() { step(1) }))
	}
	toggle := func(name, note string, on *bool) fyne.CanvasObject {
		side := func(face string, value bool) fyne.CanvasObject {
			if *on == value {
				return button(name+" is "+face, "• "+face, widgets.Teal, widgets.Paper, 57, func() { *on = value })
			}
			return button("Turn "+name+" "+face, face, widgets.Cream, widgets.Bark, 57, func() { *on = value })
		}
		return row(name, note, side("off", false), side("on", true))
	}
	volume := func(name string, percent *int) fyne.CanvasObject {
		return stepper(name, "", fmt.Sprintf("%d%%", *percent), func(by int) { *percent = min(max(*percent+10*by, 0), 100) })
	}
	t.open(p, "Settings", widgets.Column(5,
		stepper("Bedtime", "of the companion", s.Bedtime, func(by int) {
			const day = 24 * time.Hour
			s.SetBedtime((s.BedtimeAfterMidnight() + day + time.Duration(by)*30*time.Minute) % day)
		}),
		toggle("Strict", "it can die while you are away", &s.Strict),
		toggle("Notifications", "", &s.Notifications),
		toggle("Always on top", "", &s.OnTop),
		toggle("Reduced motion", "", &s.ReducedMotion),
		stepper("Toy size", "", s.Size, func(by int) { s.Size = sizes[min(max(slices.Index(sizes, s.Size)+by, 0), len(sizes)-1)] }),
		volume("Music", &s.Music),
		volume("Effects", &s.Effects),
	), pills(t.pill(p, "Done", widgets.Teal, t.closePage)))
}
