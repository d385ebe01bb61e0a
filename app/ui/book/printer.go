package book

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	art "foxling/assets/book"
	"foxling/assets/vector"
	"foxling/widgets"
)

// The middles of the two pages, and the top of the last line on them.
const leftMid, rightMid, footerY = 240, 660, 532

// The colours of print.
var (
	mint    = widgets.RGB(0xDDEBC4)
	mist    = widgets.RGB(0xF4EAD8)
	outline = widgets.RGB(0xB3A3AE) // of what is not found yet
)

type box struct{ x, y, w, h float32 }

func (b box) midX() float32 { return b.x + b.w/2 }
func (b box) midY() float32 { return b.y + b.h/2 }

// printer puts down pictures and words at one zoom. It uses its sprites again from page
// to page, as Fyne would hold on to the pixels of those dropped for a minute.
type printer struct {
	*widgets.Kit
	objects []fyne.CanvasObject
	sprites []*widgets.Sprite
	used    int
}

func newPrinter(c fyne.Canvas, zoom float32) *printer { return &printer{Kit: widgets.NewKit(c, zoom)} }

func (p *printer) begin() { p.objects, p.used = nil, 0 }

func (p *printer) end() []fyne.CanvasObject { return p.objects }

// forget lets go of every picture.
func (p *printer) forget() {
	for _, sprite := range p.sprites {
		sprite.Forget()
	}
	p.Forget()
	p.objects, p.sprites = nil, nil
}

func (p *printer) put(o fyne.CanvasObject, at box) fyne.CanvasObject {
	p.objects = append(p.objects, p.Put(o, at.x, at.y, at.w, at.h))
	return o
}

// picture prints one with its origin at x, y.
func (p *printer) picture(picture vector.Picture, x, y float32) *widgets.Sprite {
	if p.used == len(p.sprites) {
		p.sprites = append(p.sprites, p.Sprite(nil))
	}
	sprite := p.sprites[p.used]
	p.used++
	sprite.Description = ""
	sprite.SetPicture(picture)
	p.put(sprite, box{x: x, y: y})
	return sprite
}

func (p *printer) plate(at box, fill color.NRGBA, radius float32) { p.put(p.Plate(fill, radius), at) }

// line prints words in the middle of a box, smaller if they would not fit.
func (p *printer) line(words string, size float32, ink color.NRGBA, at box) *canvas.Text {
	return p.put(widgets.Centred(p.Line(words, size, at.w, ink)), at).(*canvas.Text)
}

func (p *printer) bold(words string, size float32, ink color.NRGBA, at box) *canvas.Text {
	return p.put(widgets.Centred(p.BoldLine(words, size, at.w, ink)), at).(*canvas.Text)
}

// label prints a name under a picture, on two lines if one is too short.
func (p *printer) label(name string, at box) {
	p.objects = append(p.objects, p.Nameplate(name, 14, 12, at.w, widgets.Ink, at.midX(), at.midY()))
}

// prose prints centred lines down from y, and returns where they end.
func (p *printer) prose(words string, size float32, ink color.NRGBA, mid, y, width float32) float32 {
	return p.proseTo(footerY, words, size, ink, mid, y, width)
}

// proseTo is prose that is made smaller if it would run past the foot.
func (p *printer) proseTo(foot float32, words string, size float32, ink color.NRGBA, mid, y, width float32) float32 {
	lines := p.Within(words, size, width, foot-y, ink)
	tall := lines.MinSize().Height / p.Zoom
	p.put(lines, box{mid - width/2, y, width, tall})
	return y + tall
}

func (p *printer) heading(words string, mid, y float32) {
	p.bold(words, 26, widgets.Ink, box{mid - 160, y, 320, 34})
	p.picture(vector.Zoomed{Picture: art.Flourish, Zoom: 0.75}, mid, y+45)
}

// framed prints the middle of a picture in a mount.
func (p *printer) framed(picture vector.Picture, at box) {
	p.plate(box{at.x - 4, at.y - 4, at.w + 8, at.h + 8}, widgets.Sand, 18)
	p.picture(vector.Framed{Picture: picture, Width: float64(at.w), Height: float64(at.h), Radius: 14}, at.midX(), at.midY())
}

// shifted is a picture moved by x, y of its own units, and then zoomed.
type shifted struct {
	picture    vector.Picture
	zoom, x, y float64
}

func (s shifted) Paint(pen vector.Pen) { s.picture.Paint(pen.Zoom(s.zoom).Move(s.x, s.y)) }

// fitted is a picture about its middle, as large as fits and at most so many times its size.
// Its other frames can take its place, and keep their footing.
func fitted(picture vector.Picture, width, height float32, most float64) shifted {
	const probe = 0.5
	r := vector.Bounds(picture, probe)
	zoom := min(most, probe*float64(width)/float64(max(r.Dx(), 1)), probe*float64(height)/float64(max(r.Dy(), 1)))
	return shifted{picture, zoom, -float64(r.Min.X+r.Max.X) / 2 / probe, -float64(r.Min.Y+r.Max.Y) / 2 / probe}
}

func glyph(mark vector.Picture, ink color.NRGBA, zoom float64) vector.Picture {
	return vector.Zoomed{Picture: widgets.Inked(mark, ink), Zoom: zoom}
}

const leading, trailing = fyne.TextAlignLeading, fyne.TextAlignTrailing

// column prints lines from the top left of a box, smaller if they would run out of it.
func (p *printer) column(words string, size float32, ink color.NRGBA, at box) {
	lines := p.Passage(widgets.Style{Size: size, Ink: ink, Left: true}, at.w, at.h).Set(words)
	at.h = lines.MinSize().Height / p.Zoom
	p.put(lines, at)
}

// passage prints centred lines in the middle of a box, smaller if they would run out of it.
func (p *printer) passage(words string, size float32, ink color.NRGBA, at box) {
	p.passageIn(widgets.Style{Size: size, Ink: ink}, words, at)
}

func (p *printer) passageIn(style widgets.Style, words string, at box) {
	p.stack(at, p.Passage(style, at.w, at.h).Set(words))
}

// stack prints passages one under another, halfway down a box.
func (p *printer) stack(at box, passages ...*fyne.Container) {
	y := at.midY()
	for _, lines := range passages {
		y -= p.heightOf(lines) / 2
	}
	for _, lines := range passages {
		p.put(lines, box{at.x, y, at.w, p.heightOf(lines)})
		y += p.heightOf(lines)
	}
}

func (p *printer) heightOf(lines *fyne.Container) float32 { return lines.MinSize().Height / p.Zoom }

func (b box) inset(by float32) box { return box{b.x + by, b.y + by, b.w - 2*by, b.h - 2*by} }

func (b box) holds(p fyne.Position) bool {
	return p.X >= b.x && p.X < b.x+b.w && p.Y >= b.y && p.Y < b.y+b.h
}
