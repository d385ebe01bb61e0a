package app

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"foxling/app/save"
	"foxling/app/sound"
	"foxling/widgets"
)

func applySound(speaker *sound.Speaker, s save.Settings) {
	speaker.SetMuted(s.Muted)
	speaker.SetVolumes(float64(s.Music)/100, float64(s.Effects)/100)
}

// applySettings puts the settings in force and saves them.
func (t *toy) applySettings() {
	applySound(t.speaker, t.settings)
	t.folder.SaveSettings(t.settings)
}

func (t *toy) toggleMute() {
	t.settings.Muted = !t.settings.Muted
	t.applySettings()
}

func (t *toy) showSettings() {
	p := &page{columns: 2}
	t.open(p, "Settings",
		t.volume(p, "Music", &t.settings.Music),
		t.volume(p, "Effects", &t.settings.Effects),
		pills(t.pill(p, "Done", widgets.Teal, t.closePage)))
}

func (t *toy) volume(p *page, name string, percent *int) fyne.CanvasObject {
	return t.stepper(p, name,
		func() string { return fmt.Sprintf("%d%%", *percent) },
		func(by int) { *percent = min(max(*percent+10*by, 0), 100) })
}

// stepper is a setting between a minus and a plus, which call step with −1 and 1.
func (t *toy) stepper(p *page, name string, value func() string, step func(by int)) fyne.CanvasObject {
	shown := widgets.Centred(widgets.Bold(value(), 13, widgets.Ink))
	button := func(sign, meaning string, by int) fyne.CanvasObject {
		face := widgets.Centred(widgets.Bold(sign, 15, widgets.Paper))
		choice := p.choices.Add(widgets.NewChoice(name+meaning, widgets.Teal, face, func() {
			step(by)
			t.applySettings()
			t.speaker.Play("toy/press")
			widgets.SetText(shown, value())
		}))
		return container.New(layout.NewGridWrapLayout(fyne.NewSize(32, 26)), choice)
	}
	control := widgets.Row(2, button("−", " down", -1), container.New(layout.NewGridWrapLayout(fyne.NewSize(60, 26)), shown), button("+", " up", 1))
	return container.NewBorder(nil, nil, widgets.Bold(name, 13, widgets.Ink), control)
}
