package book

import (
	"slices"

	"foxling/app/scene"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/widgets"
)

// pairing is the page on which an egg's parents are chosen.
type pairing struct {
	fox, friend gene.Genome
	round       int // of the kits that might come
}

func (p *pairing) change() pet.Change {
	return pet.Change{Kind: pet.HaveEgg, Fox: p.fox, Friend: p.friend}
}

// parents are those at home who are grown.
func (s *sheet) parents() []acquaintance {
	return slices.DeleteFunc(s.homeFolk(), func(a acquaintance) bool { return a.Coat == "" })
}

// pairFor fills in the fox or the friend that is zero, with one that could have an egg if any could.
// With nobody to choose from it returns words that tell why.
func (s *sheet) pairFor(who, friend gene.Genome) (p *pairing, lack string) {
	only := func(among []acquaintance, g gene.Genome) []acquaintance {
		return slices.DeleteFunc(among, func(a acquaintance) bool { return g != gene.Genome{} && a.Genes != g })
	}
	parents, friends := only(s.parents(), who), only(s.friends(), friend)
	if len(parents) == 0 {
		return nil, words.Refusal("not_grown")
	} else if len(friends) == 0 {
		return nil, lang.Say("household.friends.how")
	}
	for _, a := range parents {
		for _, b := range friends {
			if p := (&pairing{fox: a.Genes, friend: b.Genes}); s.book.core.Against(p.change()) == "" {
				return p, ""
			}
		}
	}
	return &pairing{fox: parents[0].Genes, friend: friends[0].Genes}, ""
}

// planEgg returns a press that opens the pairing, where kits can be looked at even while there can be no egg.
func (s *sheet) planEgg(who, friend gene.Genome) func() {
	return func() {
		if p, lack := s.pairFor(who, friend); p != nil {
			s.book.push(p.build)
		} else {
			s.refuse(lack)
		}
	}
}

func (s *sheet) offerEgg(at box, label string, who, friend gene.Genome) {
	fill := widgets.Berry
	if p, _ := s.pairFor(who, friend); p == nil {
		fill = outline
	} else if s.book.core.Against(p.change()) != "" {
		fill = widgets.Bark
	}
	s.pill(at, label, fill, s.planEgg(who, friend))
}

func (p *pairing) build(s *sheet) {
	const friendsInARow = 4
	own, friend, stage := s.find(p.fox), s.find(p.friend), box{58, 76, 364, 256}
	if own.tie == stranger || friend.tie == stranger {
		s.refusalPage("unknown_fox")
		return
	}
	s.homeland("", stage)
	s.enact(atEase(own.Portrait).mirrored(), leftMid-70, 292, 0.7)
	s.enact(atEase(friend.Portrait), leftMid+70, 292, 0.7)
	s.enact(looping(risingHearts), leftMid, 166, 0.7)
	for i, name := range []string{own.Name, friend.Name} {
		tag := box{stage.x + 6 + 178*float32(i), 296, 174, 29}
		s.plate(tag, sides[i], 14)
		s.bold(name, 17, widgets.Paper, box{tag.x + 4, tag.y, tag.w - 8, tag.h})
	}

	friends := s.friends()
	first := max(indexOfFox(friends, p.friend), 0) / friendsInARow * friendsInARow
	s.candidates(1, friends[first:min(first+friendsInARow, len(friends))], &p.friend)
	if at := candidateBox(1, friendsInARow); len(friends) > friendsInARow {
		s.plate(at, widgets.Cream, at.w/2)
		s.bold(lang.Count("household.more", len(friends)-min(friendsInARow, len(friends)-first)), 20, widgets.Teal, at.inset(6))
		s.chooseRound(at, lang.Say("household.friends.title"), s.opening(p.chooseFriend))
	}
	s.candidates(0, s.parents(), &p.fox)

	p.kits(s)
	against := s.book.core.Against(p.change())
	if against != "" {
		s.passage(words.Refusal(against), 17, widgets.Berry, box{470, footerY - 6, 380, 40})
	}
	s.offer(box{636, 480, 214, 42}, lang.Say("household.have_egg"), widgets.Berry, against, func() {
		if _, laid := s.change(p.change()); laid {
			s.book.speaker.Play("family/heart")
			s.become((&nestPage{fresh: true}).build)
		}
	})
}

// candidateBox is the ith in the row of those at home, 0, or of the friends, 1.
func candidateBox(row, i int) box { return box{54 + 76*float32(i), 360 + 94*float32(row), 68, 68} }

func (s *sheet) candidates(row int, all []acquaintance, chosen *gene.Genome) {
	title := lang.Say([]string{"household.pair.home", "household.pair.friend"}[row])
	s.bold(title, 15, sides[row], box{58, candidateBox(row, 0).y - 22, 364, 20}).Alignment = leading
	for i, a := range all {
		at, rim := candidateBox(row, i), widgets.Sand
		if a.Genes == *chosen {
			rim = sides[row]
		}
		if s.ringed(fox.Portrait{Look: scene.PastLook(a.Portrait)}, at, rim, mint); a.Genes == *chosen {
			s.tick(at)
		}
		s.chooseRound(at, a.Name, func() {
			*chosen = a.Genes
			s.book.turn()
		})
	}
}

func (p *pairing) chooseFriend(s *sheet) {
	s.gallery(lang.Say("household.friends.title"), s.friends(), whereFrom, func(who gene.Genome) {
		p.friend = who
		s.book.back()
	})
}

// kits shows some that might come, and names the traits of the one that is marked.
func (p *pairing) kits(s *sheet) {
	const columns, rows = 3, 2
	s.heading(lang.Say("household.pair.kits"), rightMid, 70)
	note := s.Passage(widgets.Style{Size: 15, Ink: widgets.Bark, Tight: true}, 380, 62)
	s.put(note.Set(lang.Sentences(lang.Say("household.pair.surprise"), lang.Say("household.pair.orange"))), box{470, 412, 380, 62})
	for i, kit := range s.book.core.MightCome(p.fox, p.friend, p.round, columns*rows) {
		at := cell(columns*rows+i, columns, rows, 128, 136)
		s.plate(at, mint, 14)
		c := s.choose(at, words.Traits(kit.Genes), func() {})
		c.onMark = func() { note.Set(c.Label) }
		s.enact(atEase(kit).after(kit, "greet", s.sinceMarked(c)), at.midX()-3, at.y+at.h-10, 0.66)
	}
	s.pill(box{470, 480, 158, 42}, lang.Say("household.pair.others"), widgets.Teal, func() {
		p.round++
		s.book.turn()
	}).repeats = true
}
