package book

import (
	"image/color"

	"foxling/app/scene"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// sides are the colours of a fox's two parents, on the tree and beside what each gave.
var sides = [2]color.NRGBA{widgets.Berry, widgets.Teal}

// kitsOnATree is how many a spread has room for.
const kitsOnATree = 4

// treeOf is the page of a fox's parents, grandparents and kits, and of what came from whom. A press on any of them climbs to its own.
func treeOf(who gene.Genome) func(*sheet) {
	return func(s *sheet) {
		l, _ := s.book.core.Lineage(who)
		s.pedigree(l)
		s.heritage(l)
	}
}

func (s *sheet) pedigree(l pet.Lineage) {
	const grandY, parentY, kitY = 104, 212, 464
	parentX, ownY := [2]float32{leftMid - 96, leftMid + 96}, float32(338)
	if l.Parents == (pet.Parents{}) {
		ownY = 220
	} else if l.Kits == nil {
		ownY = 392
	}
	above, _ := s.book.core.Lineage(l.Parents[0].Genes)
	from, to := s.share(len(l.Kits), kitsOnATree)
	kitX := func(i int) float32 { return leftMid + 94*(float32(i)-float32(to-from-1)/2) }

	if l.Parents != (pet.Parents{}) {
		s.fork(leftMid, ownY, parentY+72, parentY, parentX[:]...)
	}
	if above.Parents != (pet.Parents{}) {
		s.fork(parentX[0], parentY, grandY+54, grandY, parentX[0]-48, parentX[0]+48)
	}
	for i := range to - from {
		s.fork(leftMid, ownY, kitY-46, kitY, kitX(i))
	}

	s.medallion(l.Fox, leftMid, ownY, 104, 230, widgets.Gold)
	for i := range l.Parents {
		if l.Parents != (pet.Parents{}) {
			s.climbTo(l.Parents[i], parentX[i], parentY, 88, 176, sides[i])
		}
		if above.Parents != (pet.Parents{}) {
			s.climbTo(above.Parents[i], parentX[0]+96*float32(i)-48, grandY, 60, 92, widgets.Sand)
		}
	}
	for i, kit := range l.Kits[from:to] {
		s.climbTo(kit, kitX(i), kitY, 72, 90, widgets.Sand)
	}
}

// fork joins a place to some others on one row, by way of a level bough.
func (s *sheet) fork(x, y, bough, row float32, others ...float32) {
	const thick = 6
	twig := func(x1, y1, x2, y2 float32) {
		s.plate(box{min(x1, x2) - thick/2, min(y1, y2) - thick/2, max(x1, x2) - min(x1, x2) + thick, max(y1, y2) - min(y1, y2) + thick}, twigBrown, thick/2)
	}
	twig(x, y, x, bough)
	for _, other := range others {
		twig(x, bough, other, bough)
		twig(other, bough, other, row)
	}
}

var twigBrown = widgets.RGB(0xC79A6B)

// medallion prints a fox in a ring about x, y, with its name across the foot, and returns the ring's box.
func (s *sheet) medallion(p meadow.Portrait, x, y, size, nameWidth float32, rim color.NRGBA) box {
	at := box{x - size/2, y - size/2, size, size}
	s.ringed(fox.Portrait{Look: scene.PastLook(p)}, at, rim, mint)
	name, letters := words.FoxName(p), min(size/5+1, 18)
	wide := min(s.BoldLine(name, letters, nameWidth-10, widgets.Ink).MinSize().Width/s.Zoom+18, nameWidth)
	tag := box{x - wide/2, at.y + size - 6, wide, letters + 7}
	s.plate(tag, widgets.Cream, tag.h/2)
	s.bold(name, letters, widgets.Ink, box{tag.x + 4, tag.y, tag.w - 8, tag.h})
	return at
}

// ringed prints a picture of 96×96 in a round frame.
func (s *sheet) ringed(picture vector.Picture, at box, rim, fill color.NRGBA) {
	s.plate(at, rim, at.w/2)
	s.plate(at.inset(5), fill, at.w/2-5)
	s.picture(vector.Zoomed{Picture: picture, Zoom: 0.72 * float64(at.w) / 88}, at.midX(), at.midY())
}

// climbTo is a medallion that turns the page into that fox's tree, if anything is known of it.
func (s *sheet) climbTo(p meadow.Portrait, x, y, size, nameWidth float32, rim color.NRGBA) {
	at := s.medallion(p, x, y, size, nameWidth, rim)
	if _, known := s.book.core.Lineage(p.Genes); known {
		s.chooseRound(at, p.Name, func() {
			*s.page = page{build: treeOf(p.Genes)}
			s.book.turn()
		})
	}
}

// heritage lists a fox's traits, each beside the faces of the parents that could have given it.
func (s *sheet) heritage(l pet.Lineage) {
	traits := l.Fox.Genes.Traits()
	if l.Parents == (pet.Parents{}) {
		s.heading(l.Fox.Name, rightMid, 200)
		s.prose(lang.Say("tree.no_parents"), 20, widgets.Ink, rightMid, 270, 330)
		return
	}
	s.heading(lang.Say("tree.heritage"), rightMid, 70)
	if traits == nil {
		s.prose(lang.Say("tree.no_traits"), 20, widgets.Ink, rightMid, 250, 330)
	}
	for i, v := range traits {
		s.heirloom(i, v, l.Parents)
	}
	s.marking(len(traits), l.Fox, l.Parents)
}

func heirloomBox(i int) box { return box{480, 126 + 50*float32(i), 360, 46} }

// heirloom is the ith row of a heritage.
func (s *sheet) heirloom(i int, v gene.Variant, parents pet.Parents) {
	s.heritageRow(i, variantPicture(v), words.Variant(v), gene.SourceOf(v, parents.Givers()), parents)
}

// marking is the ith row, for a fox that has the marking of its first parent's coat.
func (s *sheet) marking(i int, kit meadow.Portrait, parents pet.Parents) {
	if kit.Trait != "" {
		s.heritageRow(i, fox.Portrait{Look: fox.Look{Trait: kit.Trait}}, lang.Say("tree.marking"), gene.FirstCoat, parents)
	}
}

func (s *sheet) heritageRow(i int, picture vector.Picture, name string, source gene.Source, parents pet.Parents) {
	at := heirloomBox(i)
	s.plate(at, mist, at.h/2)
	s.picture(vector.Zoomed{Picture: picture, Zoom: 0.45}, at.x+32, at.midY())
	s.bold(name, 17, widgets.Ink, box{at.x + 64, at.y + 1, 196, 24}).Alignment = leading
	s.line(words.Source(source, parents), 14, widgets.Bark, box{at.x + 64, at.y + 24, 196, 20}).Alignment = leading
	x := at.x + at.w - at.h
	for side := len(parents) - 1; side >= 0; side-- {
		if source.Has(side) {
			s.ringed(faceOf(parents[side], 82), box{x, at.y, at.h, at.h}, sides[side], widgets.Paper)
			x -= at.h + 2
		}
	}
	if source == gene.Mutation {
		s.picture(glyph(toy.StarGlyph, widgets.Gold, 1.7), x+at.h/2, at.midY())
	}
}
