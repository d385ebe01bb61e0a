package goblins

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"

	"foxling/widgets"
)

// compositor shows sprites and texts that are on no canvas, drawn into a few tiles. Without
// a GPU, each object that Fyne draws costs in every frame; here only one that changes does.
type compositor struct {
	*fyne.Container
	source *fyne.Container
	scale  float32
	tiles  []*tile
	layers []layer
	spare  []layer
	texts  map[textLine]*image.RGBA // those that show

	textCanvas software.WindowlessCanvas // sets text as the window would
}

type tile struct {
	image  *canvas.Image
	pixels *image.RGBA
	stale  image.Rectangle
}

// layer is a sprite or a text where it lies. Measures are in pixels.
type layer struct {
	sprite *widgets.Sprite // nil for a text
	shows  any             // a picture or a textLine
	origin image.Point
	box    image.Rectangle
}

type textLine struct {
	words  string
	size   float32
	style  fyne.TextStyle
	colour color.Color
}

func newCompositor(source *fyne.Container) *compositor {
	return &compositor{Container: widgets.Loose(), source: source, textCanvas: software.NewTransparentCanvas()}
}

// update makes the tiles equal the source, and repaints only those that change.
func (c *compositor) update(size fyne.Size, scale float32) {
	all := image.Rect(0, 0, int(math.Round(float64(size.Width*scale))), int(math.Round(float64(size.Height*scale))))
	if scale != c.scale {
		c.makeTiles(all, scale)
	}
	before := c.layers
	c.layers = c.gather(c.spare[:0], c.source, fyne.Position{}, all)
	if c.spare = before; slices.Equal(before, c.layers) {
		return
	}
	c.markStale(before, c.layers)
	c.markStale(c.layers, before)
	for shown := range c.texts {
		if !slices.ContainsFunc(c.layers, func(p layer) bool { return p.shows == shown }) {
			delete(c.texts, shown)
		}
	}
	for _, t := range c.tiles {
		if !t.stale.Empty() {
			c.repaint(t)
		}
	}
}

func (c *compositor) makeTiles(all image.Rectangle, scale float32) {
	const across, down, overlap = 3, 3, 1 // the overlap leaves no seam at any scale
	c.scale, c.tiles, c.Objects, c.layers, c.texts = scale, nil, nil, nil, map[textLine]*image.RGBA{}
	c.textCanvas.SetPadded(false)
	c.textCanvas.SetScale(scale)
	for i := range across * down {
		x, y := i%across, i/across
		box := image.Rect(x*all.Dx()/across, y*all.Dy()/down, (x+1)*all.Dx()/across+overlap, (y+1)*all.Dy()/down+overlap).Intersect(all)
		t := &tile{pixels: image.NewRGBA(box)}
		packed := *t.pixels // at the origin, as Fyne needs it
		packed.Rect = image.Rectangle{Max: box.Size()}
		t.image = &canvas.Image{Image: &packed, ScaleMode: canvas.ImageScalePixels}
		c.tiles = append(c.tiles, t)
		t.image.Move(fyne.NewPos(float32(box.Min.X)/scale, float32(box.Min.Y)/scale))
		t.image.Resize(fyne.NewSize(float32(box.Dx())/scale, float32(box.Dy())/scale))
		c.Add(t.image)
	}
	c.Refresh()
}

// forget empties the compositor and its source for good.
func (c *compositor) forget() {
	forgetSprites(c.source)
	for _, t := range c.tiles {
		t.image.Image = nil
	}
	c.tiles, c.layers, c.spare, c.Objects = nil, nil, nil, nil
	clear(c.texts)
}

func forgetSprites(o fyne.CanvasObject) {
	switch o := o.(type) {
	case *widgets.Sprite:
		o.Forget()
	case scrolledView:
		forgetSprites(o.of.content)
	case *fyne.Container:
		for _, inner := range o.Objects {
			forgetSprites(inner)
		}
	}
}

func (c *compositor) point(at fyne.Position) image.Point {
	return image.Pt(int(math.Round(float64(at.X*c.scale))), int(math.Round(float64(at.Y*c.scale))))
}

// gather adds what shows of an object, back to front.
func (c *compositor) gather(layers []layer, o fyne.CanvasObject, parent fyne.Position, clip image.Rectangle) []layer {
	if !o.Visible() {
		return layers
	}
	at := parent.Add(o.Position())
	switch o := o.(type) {
	case *fyne.Container:
		for _, child := range o.Objects {
			layers = c.gather(layers, child, at, clip)
		}
	case scrolledView:
		if at = at.Add(o.of.Position()); o.of.Visible() {
			view := clip // only the top and the bottom cut, so that a lunge may leave the side
			view.Min.Y, view.Max.Y = c.point(at).Y, c.point(at.Add(o.of.Size())).Y
			layers = c.gather(layers, o.of.content, at.Subtract(o.of.Offset), clip.Intersect(view))
		}
	case *widgets.Sprite:
		if o.Picture() != nil {
			img, origin := o.Pixels()
			origin = origin.Add(c.point(parent))
			layers = appendShown(layers, layer{o, o.Picture(), origin, img.Rect.Add(origin).Intersect(clip)})
		}
	case *canvas.Text:
		if o.Text != "" {
			size := o.MinSize()
			if at.Y += max(o.Size().Height-size.Height, 0) / 2; o.Alignment == fyne.TextAlignCenter {
				at.X += (o.Size().Width - size.Width) / 2
			}
			box := image.Rectangle{Max: c.point(fyne.NewPos(size.Width+overhang, size.Height))}.Add(c.point(at))
			layers = appendShown(layers, layer{nil, textLine{o.Text, o.TextSize, o.TextStyle, o.Color}, box.Min, box.Intersect(clip)})
		}
	}
	return layers
}

// overhang is how far a last letter may reach beyond its text's measure.
const overhang = 2

func appendShown(layers []layer, p layer) []layer {
	if p.box.Empty() {
		return layers
	}
	return append(layers, p)
}

// markStale marks as stale the place of each layer that is not among the others.
func (c *compositor) markStale(layers, others []layer) {
	for _, p := range layers {
		if !slices.Contains(others, p) {
			for _, t := range c.tiles {
				t.stale = t.stale.Union(p.box.Intersect(t.pixels.Rect))
			}
		}
	}
}

func (c *compositor) repaint(t *tile) {
	op := draw.Src // for the backdrop
	for _, p := range c.layers {
		if box := p.box.Intersect(t.stale); !box.Empty() {
			draw.Draw(t.pixels, box, c.pixelsOf(p), box.Min.Sub(p.origin), op)
		}
		op = draw.Over
	}
	t.stale = image.Rectangle{}
	t.image.Refresh()
}

func (c *compositor) pixelsOf(p layer) *image.RGBA {
	if p.sprite != nil {
		img, _ := p.sprite.Pixels()
		return img
	}
	l, _ := p.shows.(textLine)
	if c.texts[l] == nil {
		text := &canvas.Text{Text: l.words, TextSize: l.size, TextStyle: l.style, Color: l.colour}
		c.textCanvas.SetContent(text)
		c.textCanvas.Resize(text.MinSize().AddWidthHeight(overhang, 0))
		set := c.textCanvas.Capture()
		c.texts[l] = image.NewRGBA(set.Bounds())
		draw.Draw(c.texts[l], set.Bounds(), set, image.Point{}, draw.Src)
	}
	return c.texts[l]
}
