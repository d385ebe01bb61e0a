// Package controls is the three icons and the three buttons, as the toy and the pocket toy both have them.
package controls

import (
	"fyne.io/fyne/v2"

	"foxling/assets/toy"
	"foxling/pet"
	"foxling/widgets"
)

// RemarkBeats is for how long a few words stay, such as those of a refusal.
const RemarkBeats = 20

// Panel is one set of them. Its owner places the parts.
type Panel struct {
	Icons   *fyne.Container    // a row, about its position
	Buttons [3]*widgets.Button // by pet.Button

	icons map[pet.Icon]interface{ SetLit(bool) }
}

// Keys are the drawings of the buttons.
var Keys = [...]toy.Key{pet.Left: toy.Left, pet.Middle: toy.Middle, pet.Right: toy.Right}

// New makes a panel. Its buttons may be at another zoom than its icons.
func New(icons, buttons *widgets.Kit, press func(pet.Button)) *Panel {
	fish, poop, weather := icons.FishIcon(), icons.PoopIcon(), icons.WeatherIcon()
	p := &Panel{
		Icons: widgets.Loose(icons.Centre(fish, -80, 0), icons.Centre(poop, 0, 0), icons.Centre(weather, 80, 0)),
		icons: map[pet.Icon]interface{ SetLit(bool) }{pet.FishIcon: fish, pet.PoopIcon: poop, pet.WeatherIcon: weather},
	}
	for button, key := range Keys {
		p.Buttons[button] = buttons.Button(key, func() { press(pet.Button(button)) })
	}
	return p
}

// Light lights one icon, and no other.
func (p *Panel) Light(lit pet.Icon) {
	for icon, widget := range p.icons {
		widget.SetLit(icon == lit)
	}
}

// Beat moves the buttons on by a frame.
func (p *Panel) Beat() {
	for _, b := range p.Buttons {
		b.Tick()
	}
}
