package widgets

import (
	"fyne.io/fyne/v2"

	"foxling/assets/lang"
	"foxling/assets/toy"
)

// icon is what the three icons share. None of them implements a pointer
// interface: only the toy's buttons choose and use them.
type icon struct {
	Sprite
	symbol toy.Symbol
	name   string // the id of a message
}

func (i *icon) init(self fyne.Widget, k *Kit, symbol toy.Symbol, name string) {
	i.kit, i.symbol, i.name = k, symbol, name
	i.ExtendBaseWidget(self)
	i.Resize(fyne.NewSquareSize(44 * k.Zoom))
	i.SetLit(false)
}

// SetLit shows whether the middle button would use this icon.
func (i *icon) SetLit(lit bool) {
	i.Description = lang.Say(i.name)
	if lit {
		i.Description = lang.Say("icon.lit", lang.With{"Icon": i.Description})
	}
	i.SetPicture(toy.Icon{Symbol: i.symbol, Lit: lit})
}

// FishIcon stands for feeding.
type FishIcon struct{ icon }

// FishIcon returns the icon unlit.
func (k *Kit) FishIcon() *FishIcon {
	i := &FishIcon{}
	i.init(i, k, toy.Fish, "icon.fish")
	return i
}

// PoopIcon stands for cleaning up.
type PoopIcon struct{ icon }

// PoopIcon returns the icon unlit.
func (k *Kit) PoopIcon() *PoopIcon {
	i := &PoopIcon{}
	i.init(i, k, toy.Poop, "icon.poop")
	return i
}

// WeatherIcon stands for switching between sun and rain.
type WeatherIcon struct{ icon }

// WeatherIcon returns the icon unlit.
func (k *Kit) WeatherIcon() *WeatherIcon {
	i := &WeatherIcon{}
	i.init(i, k, toy.Weather, "icon.weather")
	return i
}
