package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// The game's palette.
var (
	Ink   = RGB(0x3B2436)
	Bark  = RGB(0x7A5654) // quieter text
	Paper = RGB(0xFFF8E6)
	Cream = RGB(0xFBE9C8) // a plate on paper
	Amber = RGB(0xF7B32B) // gold that shows on paper
	Sand  = RGB(0xF3D5B2)
	Teal  = RGB(0x267C7A)
	Gold  = RGB(0xFFCB5C)
	Berry = RGB(0xC43A4E)
	Fur   = RGB(0xF5893A)
	Pine  = RGB(0x1F4A4E) // beside a game
)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(rgb uint32) color.NRGBA {
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xFF}
}

// Faded returns c with an opacity from 0 to 1.
func Faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}

// Theme returns the game's theme, which is the same on light and dark systems.
func Theme() fyne.Theme { return &storybook{theme.DefaultTheme(), 1} }

type storybook struct {
	fyne.Theme
	entryZoom float32
}

// zoomEntries sizes the entries that are laid out from now on. An entry takes its
// sizes only from a theme, and each container.ThemeOverride leaks a set of fonts.
func zoomEntries(zoom float32) {
	if s, ok := theme.Current().(*storybook); ok {
		s.entryZoom = zoom
	}
}

var themeColours = map[fyne.ThemeColorName]color.Color{
	theme.ColorNameBackground:          color.Transparent, // every window is cleared to it, the fox's on the desktop too
	theme.ColorNameForeground:          Ink,
	theme.ColorNameForegroundOnPrimary: Paper,
	theme.ColorNamePrimary:             Teal,
	theme.ColorNameHyperlink:           Teal,
	theme.ColorNameError:               Berry,
	theme.ColorNameButton:              Sand,
	theme.ColorNameDisabledButton:      Faded(Sand, 0.5),
	theme.ColorNameDisabled:            Faded(Bark, 0.6),
	theme.ColorNamePlaceHolder:         Bark,
	theme.ColorNameInputBackground:     RGB(0xFFFDF6),
	theme.ColorNameInputBorder:         RGB(0xD9AC84),
	theme.ColorNameMenuBackground:      Paper,
	theme.ColorNameOverlayBackground:   Paper,
	theme.ColorNameHeaderBackground:    Sand,
	theme.ColorNameSeparator:           Sand,
	theme.ColorNameFocus:               Faded(Gold, 0.6),
	theme.ColorNameSelection:           Faded(Gold, 0.6),
	theme.ColorNameHover:               Faded(Gold, 0.35),
	theme.ColorNamePressed:             Faded(Fur, 0.4),
	theme.ColorNameScrollBar:           Faded(Bark, 0.7),
	theme.ColorNameScrollBarBackground: Faded(Sand, 0.5),
	theme.ColorNameShadow:              Faded(Ink, 0.18),
}

var themeSizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameInputRadius:     12,
	theme.SizeNameInputBorder:     2,
	theme.SizeNameSelectionRadius: 6,
	theme.SizeNameMenuRadius:      10,
	theme.SizeNamePopupRadius:     10,
	theme.SizeNameScrollBar:       10,
	theme.SizeNameScrollBarSmall:  5,
}

func (s *storybook) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if c, ok := themeColours[name]; ok {
		return c
	}
	return s.Theme.Color(name, theme.VariantLight)
}

func (s *storybook) Size(name fyne.ThemeSizeName) float32 {
	size, ok := themeSizes[name]
	if !ok {
		size = s.Theme.Size(name)
	}
	switch name {
	case theme.SizeNameText, theme.SizeNameInnerPadding, theme.SizeNameLineSpacing, theme.SizeNameInputRadius, theme.SizeNameInputBorder:
		return s.entryZoom * size
	}
	return size
}
