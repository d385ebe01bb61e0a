package book

import (
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// foxStage is where a fox sits on a page of its own, with its feet at foxGround.
var foxStage = box{58, 76, 364, 348}

const foxGround = 383

// closeUp is the zoom at which a fox fills that.
func closeUp(p meadow.Portrait) float64 {
	if p.Stage == string(pet.Kit) {
		return 1.35
	}
	return 1.1
}

// foxPage is that of the companion, a relative or a friend.
type foxPage struct {
	who    gene.Genome
	move   fox.Move // its answer to the last press
	played int      // beats of that
}

func foxOf(who gene.Genome) func(*sheet) { return (&foxPage{who: who, move: "greet"}).build }

func (p *foxPage) build(s *sheet) {
	a := s.find(p.who)
	if a.tie == stranger {
		s.refusalPage("unknown_fox")
		return
	}
	s.playFor(&p.played, p.move.Frames(), func() {})
	s.homeland(a.Lives, foxStage)
	s.enactAbout(a.Portrait, atEase(a.Portrait).after(a.Portrait, p.move, func() int { return p.played }), leftMid, foxGround, closeUp(a.Portrait))
	s.footOfStage(standingOf(a))
	p.actions(s, a)
	s.pill(box{148, footerY, 160, 32}, lang.Say("tree.open"), widgets.Teal, s.opening(treeOf(a.Genes)))
	if a.tie != isFriend {
		s.pill(box{316, footerY, 114, 32}, lang.Say("household.fox.card"), widgets.Teal, s.opening(cardOf(a.Portrait)))
	}
	s.heading(a.Name, rightMid, 70)
	pencil := box{822, 70, 34, 34}
	s.plate(pencil, widgets.Cream, 17)
	s.picture(glyph(toy.PencilGlyph, widgets.Bark, 0.9), pencil.midX(), pencil.midY())
	s.chooseRound(pencil, lang.Say("household.fox.rename"), func() { s.book.push(naming(a.Portrait, s.book.back)) })
	if a.tie == isFriend {
		s.bold(words.Kind(pet.AlbumPage{Stage: pet.Stage(a.Stage), Coat: pet.Coat(a.Coat)}), 18, widgets.Teal, box{470, 126, 380, 26})
		s.genesOf(a.Genes, 162)
		return
	}
	s.bold(words.Relative(a.Relative), 18, widgets.Teal, box{470, 124, 380, 26})
	s.line(words.BondAndTricks(a.Relative), 16, widgets.Bark, box{470, 148, 380, 24})
	s.genesOf(a.Genes, 178)
}

// refusalPage stands in for one whose fox or egg has gone since it was opened.
func (s *sheet) refusalPage(why pet.Refusal) {
	s.vista()
	s.underVista(words.Refusal(why), "")
}

func (s *sheet) footOfStage(text string) {
	at := box{foxStage.x + 10, foxStage.y + foxStage.h - 42, foxStage.w - 20, 34}
	s.plate(at, widgets.Paper, 17)
	s.bold(text, 17, widgets.Ink, box{at.x + 8, at.y, at.w - 16, at.h})
}

func standingOf(a acquaintance) string {
	id := map[tie]string{isCompanion: "companion", livesAtHome: "home", livesAway: "away", isFriend: "wild"}[a.tie]
	switch {
	case a.tie == livesAtHome && a.Out:
		return lang.Say("household.out")
	case a.tie == isFriend && a.Lives == "":
		id = "invited"
	}
	return lang.Say("household.standing."+id, lang.With{"Thing": words.Name(a.Lives)})
}

// actions are under the stage.
func (p *foxPage) actions(s *sheet, a acquaintance) {
	alone, egg := box{leftMid - 140, 456, 280, 44}, lang.Say("household.have_egg")
	asking := func(at box, id string, kind pet.ChangeKind, move fox.Move, cue score.Cue) {
		c := pet.Change{Kind: kind, Fox: a.Genes}
		ask := func(s *sheet) {
			if _, done := s.change(c); done {
				p.move, p.played = move, 0
				s.book.speaker.Play(cue)
				s.book.draw()
			}
		}
		s.offer(at, lang.Say("household.fox."+id), widgets.Teal, s.book.core.Against(c), func() {
			if kind == pet.ChangePlaces && s.view.Fox.State == pet.Egg {
				s.book.push(inPlaceOfTheEgg(a.Portrait, ask))
			} else {
				ask(s)
			}
		})
	}
	switch quarter := func(i int) box { return cell(i, 2, 2, 438, 38) }; a.tie {
	case isFriend:
		s.offerEgg(alone, egg, gene.Genome{}, a.Genes)
	case livesAway:
		asking(alone, "move_back", pet.MoveBack, "greet_warm", "family/hello_joy")
	case livesAtHome:
		asking(quarter(0), "companion", pet.ChangePlaces, "greet_warm", "family/hello_warm")
		if a.Out {
			asking(quarter(1), "go_inside", pet.GoInside, "greet", "family/hello")
		} else {
			asking(quarter(1), "come_out", pet.ComeOut, "greet", "family/hello")
		}
		s.offerEgg(quarter(2), egg, a.Genes, gene.Genome{})
		s.offerMove(quarter(3), a.Genes)
	default:
		s.offerEgg(alone, egg, a.Genes, gene.Genome{})
	}
}

// genesOf lists down from top what a fox shows, and what it carries unseen. The one that is marked is told of below.
func (s *sheet) genesOf(g gene.Genome, top float32) {
	const foot, titleHeight, tallest = 516, 28, 58
	shown, hidden := g.Traits(), g.Hidden()
	rows := func(of []gene.Variant) float32 { return float32(max((len(of)+1)/2, 1)) }
	step := min((foot-top-titleHeight)/(rows(shown)+rows(hidden)), tallest)
	about := s.Passage(widgets.Style{Size: 15, Ink: widgets.Bark, Tight: true}, 380, 44)
	s.put(about.Set(""), box{470, 520, 380, 44})
	list := func(all []gene.Variant, y float32, unseen bool, none string) {
		if len(all) == 0 {
			s.passage(none, 17, widgets.Bark, box{470, y, 380, step})
		}
		for i, v := range all {
			at, fill, text := cell(2*len(all)+i, 2, len(all), 0, 0), mint, lang.Say("variant."+v.Key()+".about")
			at.y, at.h = y+step*float32(i/2), step-4
			if unseen {
				fill, text = mist, lang.Say("household.fox.may_pass")
			}
			if unseen && v.Recessive {
				text = lang.Say("traits.recessive")
			}
			s.plate(at, fill, 14)
			s.picture(vector.Zoomed{Picture: variantPicture(v), Zoom: float64(at.h-2) / 96}, at.x+at.h/2+3, at.midY())
			s.passageIn(widgets.Style{Size: 16, Ink: widgets.Ink, Bold: !unseen, Left: true, Tight: true}, words.Variant(v), box{at.x + at.h + 8, at.y, at.w - at.h - 12, at.h})
			s.choose(at, lang.Sentences(words.Variant(v), text), func() {}).onMark = func() { about.Set(text) }
		}
	}
	list(shown, top, false, lang.Say("tree.no_traits"))
	y := top + step*rows(shown)
	s.bold(lang.Say("household.fox.unseen"), 16, widgets.Teal, box{470, y, 380, titleHeight - 2})
	list(hidden, y+titleHeight, true, lang.Say("household.fox.no_secrets"))
}
