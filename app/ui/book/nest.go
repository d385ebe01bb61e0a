package book

import (
	"slices"

	"foxling/app/scene"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/assets/rig"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// Where the egg lies in the vista, how large it is, and how far from it each parent sits.
const nestX, nestZoom, besideNest = width / 2, 1.15, 215

var eggBox = box{nestX - 100, 190, 200, 204}

// eggIn lies still until it is ready.
func eggIn(n pet.Nest) figure {
	if n.Ready {
		return repeating(fox.Look{}, fox.Egg)
	}
	return func(int) vector.Picture { return fox.Pose{Move: fox.Egg} }
}

// eitherSide has the parents sit with their tails away from the nest.
func (s *sheet) eitherSide(parents pet.Parents, act func(p meadow.Portrait) figure) {
	s.enact(act(parents[0]).mirrored(), nestX-besideNest, vistaGround, 1)
	s.enact(act(parents[1]), nestX+besideNest, vistaGround, 1)
}

// nestPage is the egg between its parents. A press on it hatches it, once it is ready.
type nestPage struct {
	fresh  bool // it has just been laid
	played int
}

func nest() func(*sheet) { return (&nestPage{}).build }

func (p *nestPage) build(s *sheet) {
	const appears, swells, length = 14, 6, 60
	n := s.view.Family.Nest
	if n == (pet.Nest{}) {
		s.refusalPage("empty_nest")
		return
	}
	s.playFor(&p.played, length, func() {
		if p.fresh && p.played == appears {
			s.book.speaker.Play("family/nuzzle")
		}
	})
	s.vista()
	s.eitherSide(n.Parents, func(parent meadow.Portrait) figure {
		return atEase(parent).after(parent, "pet_bliss", func() int { return p.played }).after(parent, "greet", func() int { return p.played - 24 })
	})
	s.enact(func(beat int) vector.Picture {
		if !p.fresh {
			return eggIn(n)(beat)
		}
		size := rig.EaseOut(min(max(float64(p.played-appears)/swells, 0), 1), 3)
		return vector.Zoomed{Picture: fox.Pose{Move: fox.Egg, Frame: min(max(p.played-appears, 0), fox.Egg.Frames()) % fox.Egg.Frames()}, Zoom: size}
	}, nestX, vistaGround+4, nestZoom)
	both := lang.With{"Name": n.Parents[0].Name, "Friend": n.Parents[1].Name}
	if !n.Ready {
		s.enact(looping(risingHearts), nestX, 215, 1)
		s.underVista(lang.Say("household.nest.theirs", both), lang.Say("today.nest_warm.remark"))
		s.pill(wideButton, lang.Say("household.nest.leave"), widgets.Teal, s.turningTo(Household))
		return
	}
	s.underVista(lang.Say("today.nest.title"), lang.Say("household.nest.knock"))
	s.choose(eggBox, lang.Say("household.nest.knock"), func() {
		if kit, hatched := s.change(pet.Change{Kind: pet.HatchKit}); hatched {
			s.book.speaker.Play("toy/hatch")
			s.become(hatchingOf(kit, n.Parents).build)
		}
	}).once = true
}

// hatching is the kit's leap from its shell, and then its traits, one at a time.
type hatching struct {
	kit     meadow.Portrait
	parents pet.Parents
	traits  []gene.Variant // a mutation comes last
	played  int
}

// In beats: the parents cheer from the leap until the traits begin, and each of those follows the last after a gap.
const leapBeat, traitsBeat, traitGap, mutationGap = 25, 62, 9, 22

func hatchingOf(kit meadow.Portrait, parents pet.Parents) *hatching {
	h := &hatching{kit: kit, parents: parents}
	h.traits = slices.DeleteFunc(kit.Genes.Traits(), h.mutated)
	h.traits = append(h.traits, slices.DeleteFunc(kit.Genes.Traits(), func(v gene.Variant) bool { return !h.mutated(v) })...)
	return h
}

func (h *hatching) mutated(v gene.Variant) bool {
	return gene.SourceOf(v, h.parents.Givers()) == gene.Mutation
}

// beatOf is when so many of the traits have been revealed.
func (h *hatching) beatOf(revealed int) int {
	beat := traitsBeat
	for _, v := range h.traits[:revealed] {
		if beat += traitGap; h.mutated(v) {
			beat += mutationGap
		}
	}
	return beat
}

func (h *hatching) revealed() (n int) {
	for n < len(h.traits) && h.beatOf(n+1) <= h.played {
		n++
	}
	return n
}

func (h *hatching) build(s *sheet) {
	end := h.beatOf(len(h.traits))
	s.playFor(&h.played, end+fox.Move("dance").Frames(), func() { h.sound(s) })
	if h.played < traitsBeat {
		h.leap(s)
	} else {
		h.reveal(s, end)
	}
	if h.played < end {
		s.pill(wideButton, lang.Say("household.hatch.on"), widgets.Teal, func() {
			if h.played < traitsBeat {
				h.played = traitsBeat
			} else {
				h.played = end
			}
			h.sound(s)
		}).once = true
		return
	}
	s.pill(wideButton, lang.Say("household.hatch.name"), widgets.Berry, func() {
		b := s.book
		s.become(naming(h.kit, func() { b.sheet.become(foxOf(h.kit.Genes)) }))
	})
	s.pill(box{150, footerY, 280, 32}, lang.Say("household.hatch.keep"), widgets.Teal, s.turningTo(Household))
}

// sound plays the cue of a beat at which something happens, and draws the page again.
func (h *hatching) sound(s *sheet) {
	switch n := h.revealed(); {
	case h.played == leapBeat:
		s.book.speaker.Play("toy/cheer")
	case h.played != h.beatOf(n):
		return
	case n == 0:
		s.book.speaker.Play("year/page")
	case !h.mutated(h.traits[n-1]):
		s.book.speaker.Play("year/place")
	case h.traits[n-1].Rare == "":
		s.book.speaker.Play("year/first")
	default:
		s.book.speaker.Play("family/grow")
	}
	s.book.draw()
}

func (h *hatching) leap(s *sheet) {
	s.vista()
	s.eitherSide(h.parents, func(p meadow.Portrait) figure {
		if h.played < leapBeat {
			return atEase(p)
		}
		return func(int) vector.Picture { return repeating(scene.PastLook(p), fox.Celebrate)(h.played - leapBeat) }
	})
	s.enact(atEase(h.kit).after(h.kit, fox.Hatch, func() int { return max(h.played, 1) }), nestX, vistaGround+4, nestZoom)
	if h.played >= leapBeat {
		s.underVista(lang.Say("household.hatch.hello", lang.With{"Name": h.kit.Name}), "")
	}
}

// reveal gives a mutation rays and a dance, and a rare one the evening sky too. end is the beat of the last trait.
func (h *hatching) reveal(s *sheet, end int) {
	shown, title, line := h.traits[:h.revealed()], lang.Say("household.hatch.hello", lang.With{"Name": h.kit.Name}), lang.Say("household.hatch.line")
	mood, move, stage := meadowart.Day, fox.Move("greet"), foxStage
	wonder := slices.IndexFunc(shown, h.mutated)
	if wonder >= 0 {
		v, kind := shown[wonder], "new"
		if move = "dance"; v.Rare != "" {
			mood, kind = meadowart.Dusk, "rare"
		}
		title = lang.Say("household.hatch."+kind+".title", lang.With{"Thing": words.Variant(v)})
		line = lang.Say("household.hatch." + kind + ".line")
	}
	s.scenery(stage, mood)
	if wonder >= 0 {
		s.picture(vector.Framed{Picture: cast.Prop.Idle("rays"), Width: float64(stage.w), Height: float64(stage.h), Radius: 14}, stage.midX(), stage.midY())
	}
	s.enact(atEase(h.parents[0]).mirrored(), leftMid-108, 312, 0.46)
	s.enact(atEase(h.parents[1]), leftMid+108, 312, 0.46)
	s.enact(atEase(h.kit).after(h.kit, move, func() int { return h.played - end }), leftMid, 404, 1.1).Description = h.kit.Name
	if wonder >= 0 {
		s.enact(looping(twinkles), stage.midX(), stage.midY(), 1)
		s.plate(box{50, 436, 380, 86}, widgets.Gold, 16)
	}
	s.stack(box{60, 438, 360, 82},
		s.Passage(widgets.Style{Size: 22, Ink: widgets.Ink, Bold: true, Tight: true}, 360, 44).Set(title),
		s.Passage(widgets.Style{Size: 16, Ink: widgets.Ink, Tight: true}, 360, 38).Set(line))
	s.heading(h.kit.Name, rightMid, 70)
	if len(h.traits) == 0 {
		s.prose(lang.Say("tree.no_traits"), 20, widgets.Ink, rightMid, 250, 330)
	}
	for i, v := range h.traits {
		if i < len(shown) {
			s.heirloom(i, v, h.parents)
		} else {
			s.plate(heirloomBox(i), mist, 25)
			s.bold("?", 22, outline, heirloomBox(i))
		}
	}
	if len(shown) == len(h.traits) {
		s.marking(len(shown), h.kit, h.parents)
	}
}
