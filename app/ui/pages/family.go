package pages

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

// foxRow adds a choice of a portrait, a title and lines under that.
func (p *page) foxRow(look fox.Look, do func(), title string, lines ...string) fyne.CanvasObject {
	const beside = 236 // the room beside a portrait
	picture := p.picture(meadow.Day, vector.Zoomed{Picture: fox.Portrait{Look: look}, Zoom: 0.72}, 72, 72)
	text := p.Column(0, p.BoldLine(title, 14, beside, widgets.Ink))
	for _, line := range lines {
		text.Add(p.Line(line, 12, beside, widgets.Bark))
	}
	content := p.Inset(7, 7, p.Row(8, picture, container.NewCenter(text)))
	return p.choice(title, widgets.Cream, content, do)
}

func paces(p *page) {
	row := func(pace pet.Pace, stage pet.Stage) fyne.CanvasObject {
		id := "pace." + string(pace)
		title := lang.Say(id + ".title")
		if pace == p.view.Fox.Pace {
			title = lang.Say(id + ".shown")
		}
		return p.foxRow(fox.Look{Stage: string(stage)}, p.sending(core.Show(pace)), title, lang.Say(id+".time"), lang.Say(id+".needs"))
	}
	safety := lang.Say("paces.safe")
	if p.view.Settings.Strict {
		safety = lang.Say("paces.strict")
	}
	p.fill(lang.Say("paces.title"), row(pet.Companion, pet.Grown), row(pet.Classic, pet.Kit), p.paragraph(safety), p.pills(p.wayOut()))
}

// parting tells what goes with a living fox, and how to have it back.
func (p *page) parting() fyne.CanvasObject {
	undo := lang.Say("parting.undo")
	if p.view.Fox.Pace == pet.Companion {
		return p.footnote(lang.Sentences(lang.Say("parting.bond", lang.With{"Level": strconv.Itoa(p.view.Fox.BondLevel)}), undo))
	}
	return p.footnote(undo)
}

func askNewFox(p *page) {
	name := lang.With{"Name": p.view.Fox.Name}
	story := p.paragraph(lang.Say("new_fox.forgotten", name))
	if p.view.Fox.Alive {
		story = p.Column(8, p.paragraph(lang.Say("new_fox.remembered", name)), p.parting())
	}
	p.fill(lang.Say("new_fox.title"), story, p.pills(p.wayOut(), p.pill(lang.Say("new_fox.yes"), widgets.Berry, p.sending(core.NewEgg{}))))
}

// bringBack offers the foxes that have just left, the latest first. The way out is marked.
func bringBack(p *page) {
	back, rows, left := p.pills(p.wayOut()), p.Column(5), p.Core.Left()
	for i, m := range slices.Backward(left) {
		rows.Add(p.foxRow(scene.InAlbum(m), p.sending(core.BringBack(i)), m.Name, words.StageAndAge(pet.View{State: pet.Idle, Stage: m.Stage, Nights: m.Nights})))
	}
	note := "bring_back.egg"
	if p.view.Fox.Alive && !p.view.Fox.Stays {
		note = "bring_back.swap"
	}
	if len(left) < 3 { // or there is no room
		rows.Add(p.footnote(lang.Say(note, lang.With{"Name": p.view.Fox.Name})))
	}
	p.fill(lang.Say("bring_back.title"), rows, back)
}

func askRetire(p *page) {
	v := p.view.Fox
	retire := func() {
		p.Close()
		if p.Core.Do(core.Retire{}) != nil { // a companion lives on behind the page
			p.push(func(p *page) { p.tell(lang.Say("retire.refused"), lang.Say("retire.elders_only")) })
		}
	}
	p.fill(lang.Say("retire.title"),
		p.picture(meadow.Dusk, vector.Zoomed{Picture: standing{fox.Pose{Look: scene.Look(v), Move: fox.Idle}}, Zoom: 0.75}, pageWidth, 105),
		p.paragraph(lang.Say("retire.text", lang.With{"Name": v.Name})), p.parting(),
		p.pills(p.wayOut(), p.pill(lang.Say("menu.retire"), widgets.Berry, retire)))
}
