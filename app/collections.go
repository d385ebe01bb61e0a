package app

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/app/arcade"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/keepsake"
	"foxling/assets/meadow"
	"foxling/assets/shell"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/play"
	"foxling/widgets"
)

// exhibit is one thing to collect. Its picture fits 96×96.
type exhibit struct {
	picture     vector.Picture
	title, text string
	found       bool
}

// showCollection opens a page of exhibits, with the marked one shown large.
func (t *toy) showCollection(name string, exhibits []exhibit, marked int) {
	p, found := &page{columns: 5}, 0
	large, about := t.framed(meadow.Day, exhibits[0].picture, 116, 116), container.NewCenter()
	p.choices.OnMark = func(i int) {
		if i >= len(exhibits) {
			return
		}
		e, mood := exhibits[i], meadow.Day
		if !e.found {
			mood = meadow.Rain
		}
		large.SetPicture(framed(mood, vector.Zoomed{Picture: e.picture, Zoom: 1.1}, 116, 116))
		about.Objects = []fyne.CanvasObject{widgets.Column(2,
			widgets.Centred(widgets.Bold(e.title, 16, widgets.Ink)), widgets.Paragraph(e.text, 13, pageWidth-128, widgets.Bark))}
		about.Refresh()
	}
	grid := container.NewGridWithColumns(p.columns)
	tile := func(label string, picture vector.Picture, do func()) {
		grid.Add(p.choices.Add(widgets.NewChoice(label, widgets.RGB(0xC4E0D2), widgets.NewSprite(t.screen.easel, picture).Spanning(0, 60), do)))
	}
	for i, e := range exhibits {
		if e.found {
			found++
		}
		tile(e.title+". "+e.text, vector.Zoomed{Picture: e.picture, Zoom: 0.52}, func() { p.choices.Mark(i) })
	}
	tile("Close", widgets.Inked(shell.CloseGlyph, widgets.Ink), t.clicking(t.closePage))
	p.choices.OnMark(marked)
	p.choices.Mark(marked)
	t.open(p, fmt.Sprintf("%s: %d of %d", name, found, len(exhibits)), container.NewBorder(nil, nil, large, nil, about), grid)
}

func (t *toy) showCoats() {
	var coats []exhibit
	for _, coat := range pet.Coats {
		found := slices.Contains(t.family.Found(), coat)
		title, text := words.Coat(coat, found)
		coats = append(coats, exhibit{fox.Portrait{Look: fox.Look{Stage: string(pet.Grown), Coat: string(coat)}, Unknown: !found}, title, text, found})
	}
	t.showCollection("Coats", coats, 0)
}

// keepsakes returns those that the records have earned.
func (t *toy) keepsakes() (earned keepsake.Set) {
	stars := map[string]int{}
	for game, record := range t.records {
		stars[game] = record.Stars
	}
	for _, k := range pet.Keepsakes(stars) {
		earned = earned.With(keepsake.Thing(k))
	}
	return earned
}

// showKeepsakes opens their page, on the last one earned that is not among the old.
func (t *toy) showKeepsakes(old keepsake.Set) {
	var things []exhibit
	earned, marked := t.keepsakes(), 0
	for _, game := range arcade.Games {
		var fewer []pet.Keepsake
		for stars := 1; stars <= play.MostStars; stars++ {
			these := pet.Keepsakes(map[string]int{game.Tuning.Name(): stars})
			for _, k := range these {
				if slices.Contains(fewer, k) {
					continue
				}
				thing, price := keepsake.Thing(k), words.Count(stars, "star")+" in "+game.Title
				e := exhibit{vector.Zoomed{Picture: thing, Zoom: 2}, thing.Title(), "For " + price + ". It is in the meadow.", earned.Has(thing)}
				if !e.found {
					e.picture, e.title, e.text = widgets.Inked(e.picture, widgets.RGB(0x8A7F9C)), "Not found yet", "Earn "+price+"."
				} else if !old.Has(thing) {
					marked, e.text = len(things), "New! "+e.text
				}
				things = append(things, e)
			}
			fewer = these
		}
	}
	t.showCollection("Keepsakes", things, marked)
}
