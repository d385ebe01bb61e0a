package pages

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/widgets"
	"foxling/widgets/input"
)

// RelativeMenu opens the menu of a relative that is out, in place of any other page.
func (s *Stack) RelativeMenu(who gene.Genome, showToy func()) {
	s.open = nil
	s.push(func(p *page) { relativeMenu(p, who, showToy) })
}

// relativeMenu also leads to the toy while the companion is there, as that may have been closed.
func relativeMenu(p *page, who gene.Genome, showToy func()) {
	name := ""
	if i := slices.IndexFunc(p.view.Family.Home, func(r pet.Relative) bool { return r.Genes == who }); i >= 0 {
		name = p.view.Family.Home[i].Name
	}
	lines := []line{
		offer("desk_family.make_companion", func() { p.changePlacesOnDesktop(who) }),
		offer("desk_family.go_inside", p.sending(core.ChangeFamily{Kind: pet.GoInside, Fox: who})),
		offer("desk_family.menu", p.opening(whoIsOut)),
		offer("desktop.hide", p.opening(askHide)),
	}
	if !p.view.Fox.OfTheDesktop() {
		lines = append(lines, offer("desk_family.show_toy", p.closing(showToy)))
	}
	p.fillNarrow(name, lines)
}

// changePlacesOnDesktop tells why not, under the name of the companion that stands in the way.
func (p *page) changePlacesOnDesktop(who gene.Genome) {
	p.Close()
	if why := core.Refused(p.Core.Send(core.ChangeFamily{Kind: pet.ChangePlaces, Fox: who})); why != "" {
		p.push(func(p *page) {
			p.fillNarrow(p.view.Fox.Name, nil, p.Paragraph(words.Refusal(why), 12, narrowWidth, widgets.Ink),
				p.Paragraph(lang.Say("desk_family.not_now"), 11, narrowWidth, widgets.Bark))
		})
	}
}

// whoIsOut lets each of the family out and in, the companion first. It stays open until that one changes its place.
func whoIsOut(p *page) {
	const columns = 3
	var tiles []fyne.CanvasObject
	var allOut, allIn []core.Command
	add := func(r pet.Relative, out, in core.Command) {
		command := out
		if r.Out {
			command, allIn = in, append(allIn, in)
		} else {
			allOut = append(allOut, out)
		}
		tiles = append(tiles, p.outTile(r, command))
	}
	if companion, living := p.Core.Companion(); living && p.view.Fox.State != pet.Travelling {
		add(companion, core.LetOut{}, core.GoHome{})
	}
	for _, r := range p.view.Family.Home {
		add(r, core.ChangeFamily{Kind: pet.ComeOut, Fox: r.Genes}, core.ChangeFamily{Kind: pet.GoInside, Fox: r.Genes})
	}
	grid := p.Column(4)
	for row := range slices.Chunk(tiles, columns) {
		grid.Add(container.NewCenter(p.Row(4, row...)))
	}
	everyone := func(message string, commands []core.Command) fyne.CanvasObject {
		return p.focus.Add(p.Pill(nil, lang.Say(message), 13, pageWidth/2-28, widgets.Teal, p.clicking(p.closing(func() {
			for _, c := range commands {
				p.Core.Send(c)
			}
		}))))
	}
	p.live = true
	p.fill(lang.Say("desk_family.title"), grid, p.box(lang.Say("desk_family.how"), 12, pageWidth, 32),
		p.pills(everyone("desk_family.all_out", allOut), everyone("desk_family.all_in", allIn)),
		p.pills(p.pill(lang.Say("common.back"), widgets.Bark, p.back)))
}

// outTile adds the choice that shows where a fox is, and sends it to the other place.
func (p *page) outTile(r pet.Relative, command core.Command) fyne.CanvasObject {
	const width, portrait = 101, 50
	label, place, fill, ink := "desk_family.let_out", "desk_family.inside", widgets.Cream, widgets.Ink
	if r.Out {
		label, place, fill, ink = "desk_family.call_in", "desk_family.out", widgets.Teal, widgets.Cream
	}
	face := p.Column(-3,
		p.Sprite(vector.Zoomed{Picture: fox.Portrait{Look: scene.PastLook(r.Portrait)}, Zoom: portrait / 96.0}).Spanning(width-8, portrait+4),
		widgets.Centred(p.BoldLine(r.Name, 12, width-12, ink)), widgets.Centred(p.Line(lang.Say(place), 11, width-12, ink)))
	return p.choice(lang.Say(label, lang.With{"Name": r.Name}), fill, p.Inset(4, 4, face), func() {
		p.Core.Send(command)
		input.PageTurned() // or a double click would undo it
	})
}
