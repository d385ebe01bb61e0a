package app

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"foxling/app/arcade"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

const albumRow, albumHeight = 80, 252

func (t *toy) showAlbum() {
	album, p := t.family.Album(), &page{}
	if len(album) == 0 {
		t.open(p, "The album",
			t.framed(meadow.Day, fox.Portrait{Unknown: true}, pageWidth, 130),
			paragraph("Its pages are still blank. Every fox is remembered here once its story has ended."),
			pills(t.pill(p, "Close", widgets.Teal, t.closePage)))
		return
	}
	// The list makes rows only for what shows, so a thousand foxes cost no more than four.
	list := widget.NewList(
		func() int { return len(album) },
		func() fyne.CanvasObject { return newMemory(t.screen.easel) },
		func(i int, row fyne.CanvasObject) { row.(*memory).show(album[len(album)-1-i]) })
	list.HideSeparators = true
	list.OnSelected = func(int) {
		list.UnselectAll()
		t.window.Canvas().Unfocus()
	}
	p.scroll = func(rows int) { list.ScrollToOffset(list.GetScrollOffset() + float32(rows)*(albumRow+4)) }
	t.open(p, fmt.Sprintf("The album (%d)", len(album)), widgets.Sized(pageWidth, albumHeight, list), pills(
		t.pill(p, "Close", widgets.Teal, t.closePage),
		t.pill(p, "Older", widgets.Bark, func() { p.scroll(3) }),
		t.pill(p, "Newer", widgets.Bark, func() { p.scroll(-3) })))
}

// memory is one fox's row in the album.
type memory struct {
	widget.BaseWidget
	portrait *widgets.Sprite
	lines    [4]*canvas.Text
}

func newMemory(e *widgets.Easel) *memory {
	m := &memory{portrait: widgets.NewSprite(e, nil).Spanning(72, 72), lines: [4]*canvas.Text{
		widgets.Bold("", 14, widgets.Ink), widgets.Text("", 12, widgets.Bark), widgets.Text("", 12, widgets.Bark), widgets.Bold("", 11, widgets.Teal),
	}}
	m.ExtendBaseWidget(m)
	return m
}

func (m *memory) show(of pet.Memory) {
	mood := meadow.Dusk
	if of.Ending == pet.Retired {
		mood = meadow.Day
	}
	look := fox.Look{Stage: string(of.Stage), Coat: string(of.Coat), Trait: string(of.Trait)}
	m.portrait.SetPicture(framed(mood, vector.Zoomed{Picture: fox.Portrait{Look: look}, Zoom: 0.72}, 72, 72))
	var scores []string
	for _, game := range arcade.Games {
		if best := of.Scores[game.Tuning.Name()]; best > 0 {
			scores = append(scores, fmt.Sprintf("%s %d", strings.Fields(game.Title)[0], best))
		}
	}
	for i, line := range [...]struct {
		words string
		size  float32
	}{{of.Name, 14}, {words.Kind(of), 12}, {words.Life(of), 12}, {strings.Join(scores, " · "), 11}} {
		widgets.Fit(m.lines[i], line.words, line.size, pageWidth-94)
	}
}

func (m *memory) MinSize() fyne.Size { return fyne.NewSize(0, albumRow) }

func (m *memory) CreateRenderer() fyne.WidgetRenderer {
	root := widgets.Loose(widgets.Put(widgets.Plate(widgets.Cream, 15), 0, 0, pageWidth-6, albumRow), widgets.Put(m.portrait, 4, 4, 72, 72))
	for i, line := range m.lines {
		root.Add(widgets.Put(line, 83, 3+18*float32(i), 0, 20))
	}
	return widget.NewSimpleRenderer(root)
}

func (m *memory) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

func (m *memory) AccessibilityLabel() string {
	return fmt.Sprintf("%s. %s. %s. %s", m.lines[0].Text, m.lines[1].Text, m.lines[2].Text, m.lines[3].Text)
}
