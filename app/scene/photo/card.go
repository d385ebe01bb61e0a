package photo

import (
	"image"
	"image/draw"
	"slices"

	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/words"
	art "foxling/assets/card"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
)

// FoxCard is a fox's card. It shows nothing but the name and what the code holds, so the fox wears nothing.
type FoxCard struct {
	Name string
	Code gene.Code
}

// CardOf is the card of a fox.
func CardOf(p meadow.Portrait) FoxCard { return FoxCard{p.Name, pet.CodeOf(p)} }

// Sheet is the card as a picture to save, which also carries its code and name as text.
func (c FoxCard) Sheet() Sheet {
	return Sheet{card: &c, scale: 2, label: lang.Say("card.file", lang.With{"Name": c.Name})}
}

// Paint draws the card at so many pixels to the unit.
func (c FoxCard) Paint(scale float64) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, int(art.Width*scale), int(art.Height*scale)))
	chips, lines := c.layOut()
	window := vector.Placed{Picture: vector.Framed{Picture: sitting{c.Code}, Width: 528, Height: 448, Radius: 17}, X: art.Width / 2, Y: 260}
	// Each is painted apart, as the cutting of the window's corners would cut the mount too.
	for _, layer := range []vector.Picture{cardArt{c.Code, chips}, window, nameBanner{c.Code.Coat}} {
		painted := vector.Render(layer, scale)
		draw.Draw(img, painted.Rect, painted, painted.Rect.Min, draw.Over)
	}
	for _, l := range lines {
		l.write(img, scale)
	}
	return img
}

func rare(v gene.Variant) bool { return v.Rare != "" }

func sparkles(c gene.Code) bool { return slices.ContainsFunc(c.Genes.Traits(), rare) }

// named lists the traits that a card names. A fox with few has plain ones too, so that no card looks empty.
func named(g gene.Genome) []gene.Variant {
	const fewest = 3
	traits := g.Traits()
	for _, of := range []gene.Gene{gene.Ears, gene.Tail, gene.Eyes} {
		if v := g.Shows(of); v.Plain() && len(traits) < fewest {
			traits = append(traits, v)
		}
	}
	return traits
}

// saying is a line about the rarest trait, or else about one that the fox's tag picks.
func saying(g gene.Genome) string {
	traits := g.Traits()
	if i := slices.IndexFunc(traits, rare); i >= 0 {
		traits = traits[i : i+1]
	} else if len(traits) == 0 {
		traits = named(g)
	}
	v := traits[g.Tag()%len(traits)]
	return lang.Say("card.saying", lang.With{"Trait": words.Variant(v), "About": lang.Say("variant." + v.Key() + ".about")})
}

// cardArt is the mount, with the plates of the traits.
type cardArt struct {
	code  gene.Code
	chips []chip
}

func (a cardArt) Paint(pen vector.Pen) {
	pen = pen.Dye(art.Cloth(a.code.Coat))
	art.Mount{Sparkling: sparkles(a.code)}.Paint(pen)
	for _, c := range a.chips {
		at, fill, mark := pen.Move(c.x, c.y), uint32(0xF8E3BC), art.Common
		if c.rare {
			fill, mark = 0xFFCB5C, art.Rare
		}
		art.Chip{Width: c.width, Height: c.height, RGB: fill}.Paint(at)
		mark.Paint(at.Move((c.height-c.width)/2+2, 0).Zoom(c.height / 32))
	}
}

type nameBanner struct{ coat string }

func (b nameBanner) Paint(pen vector.Pen) {
	art.Banner.Paint(pen.Dye(art.Cloth(b.coat)).Move(art.Width/2, nameY))
}

// sitting is the fox in the clearing, about the middle of its window. The season comes from its tag and not from
// the calendar, and a rare fox sits at dusk.
type sitting struct{ gene.Code }

func (s sitting) Paint(pen vector.Pen) {
	var clearing landscape.Still
	clearing.Season, clearing.Light = [...]string{"summer", "spring", "winter"}[s.Genes.Tag()%3], "day"
	if s.Coat == "arctic" && clearing.Season == "winter" { // where it would not show
		clearing.Season = "autumn"
	}
	if sparkles(s.Code) {
		clearing.Light = "dusk"
	}
	clearing.Paint(pen.Zoom(520.0/landscape.Height).Move(-landscape.Width/2, -landscape.Height/2))
	const groundY, widest, tallest, largest = 166, 480, 366, 4.6
	sitter := fox.Portrait{Look: scene.PastLook(meadow.Portrait{Stage: s.Stage, Coat: s.Coat, Trait: s.Trait, Genes: s.Genes})}
	box := vector.Bounds(sitter, largest)
	share := min(1, widest/float64(box.Dx()), tallest/float64(box.Dy()))
	art.Shadow.Paint(pen.Move(0, groundY-8))
	sitter.Paint(pen.Move(0, groundY).Zoom(share).Move(-float64(box.Min.X+box.Max.X)/2, -float64(box.Max.Y)).Zoom(largest))
	if sparkles(s.Code) {
		for _, at := range [...]struct{ x, y, zoom float64 }{{-214, -150, 1.9}, {-180, -186, 1}, {-228, 40, 1.2}, {-196, 112, 1.6}, {206, -168, 2.2}, {236, -118, 1.1}, {226, 96, 1.5}, {160, -196, 0.9}} {
			art.Sparkle.Paint(pen.Move(at.x, at.y).Zoom(at.zoom))
		}
	}
}
