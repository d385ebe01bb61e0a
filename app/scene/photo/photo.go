// Package photo makes pictures to share: a scene in a paper border, with a caption.
// Nothing here needs a window or the UI thread.
package photo

import (
	"image"
	"image/color"
	"image/draw"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets/text"
)

const border = 48 // pixels of paper round the scene

var (
	paper = color.RGBA{0xFF, 0xFA, 0xF0, 0xFF}
	ink   = color.RGBA{0x4A, 0x2A, 0x1E, 0xFF}
	bark  = color.RGBA{0x8A, 0x62, 0x4A, 0xFF}
)

// Sheet is a picture that has not been painted yet.
type Sheet struct {
	scene         vector.Picture // from its top left
	width, height int            // of the scene, in units
	scale         int            // pixels to the unit
	title, note   string
	label         string   // what its file is called, before it is made safe
	card          *FoxCard // if set, it is all of the picture
}

// Album is a remembered fox's page.
func Album(m pet.AlbumPage) Sheet {
	picture := portrait{landscape.Still{}, scene.InAlbum(m)}
	picture.Season, picture.Light = "summer", "dusk"
	if m.Ending == pet.Retired {
		picture.Light = "day"
	}
	return Sheet{picture, portraitWidth, landscape.Height, 3,
		lang.Say("photo.album.title", lang.With{"Name": text.Isolate(m.Name), "Kind": words.Kind(m)}), words.Life(m),
		lang.Say("photo.album.file", lang.With{"Name": m.Name}), nil}
}

// Meadow is the meadow as it is now.
func Meadow(v core.View) Sheet {
	titleWith := func(name string) string {
		if name == "" {
			return lang.Say("photo.meadow.nameless")
		}
		return lang.Say("photo.meadow.title", lang.With{"Name": name})
	}
	label := titleWith(v.Fox.Name)
	v.Fox.Name = text.Isolate(v.Fox.Name)
	return Sheet{landscape.Whole(v), landscape.Width, landscape.Height, 2, titleWith(v.Fox.Name), words.Summary(v.Fox), label, nil}
}

const portraitWidth = 440

// portrait is a fox in the clearing.
type portrait struct {
	landscape.Still
	look fox.Look
}

func (s portrait) Paint(pen vector.Pen) {
	pen = pen.Clip(0, 0, portraitWidth, landscape.Height)
	s.Still.Paint(pen.Move((portraitWidth-landscape.Width)/2, 0))
	fox.Portrait{Look: s.look}.Paint(pen.Move(portraitWidth/2, 212).Zoom(2.7))
}

func (s Sheet) paint() *image.RGBA {
	frame := image.Rect(0, 0, s.width*s.scale, s.height*s.scale).Add(image.Pt(border, border))
	title, note := captionOf(s.title, 50, frame.Dx()), captionOf(s.note, 34, frame.Dx())
	sheet := image.NewRGBA(image.Rect(0, 0, frame.Max.X+border, frame.Max.Y+title.height()+note.height()+border*5/4))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	draw.Draw(sheet, frame, vector.Render(s.scene, float64(s.scale)), image.Point{}, draw.Over)
	top := frame.Max.Y + border/2
	title.write(sheet, top, ink)
	note.write(sheet, top+title.height(), bark)
	return sheet
}
