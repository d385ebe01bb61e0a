package book

import (
	"foxling/app/scene/photo"
	"foxling/assets/lang"
	"foxling/widgets"
)

var saveButton = box{718, footerY, 132, 32}

func (s *sheet) savePicture(picture func() photo.Sheet) {
	s.pill(saveButton, lang.Say("book.picture.save"), widgets.Teal, func() { s.book.save(picture()) })
}

// save writes one picture at a time, off the UI thread.
func (b *Book) save(picture photo.Sheet) {
	if b.saving == nil {
		b.saving = picture.KeepSoon()
	}
	b.slip = lang.Say("book.picture.saving")
	b.draw()
}

// followSaving tells how a saving ended, on whatever page is open by then.
func (b *Book) followSaving() {
	select {
	case b.slip = <-b.saving:
		b.saving = nil
		b.draw()
	default:
	}
}

// showSlip lays the slip over the page, and leaves no choice but to close it. Its words are never cut.
func (s *sheet) showSlip() {
	const wide, tallest = 640, 420
	s.page = &page{}
	s.veil()
	lines := s.Within(s.book.slip, 20, wide, tallest, widgets.Ink)
	tall := lines.MinSize().Height / s.Zoom
	top := (height - tall - 56) / 2
	s.plate(box{(width-wide)/2 - 24, top - 26, wide + 48, tall + 102}, widgets.Paper, 20)
	s.put(lines, box{(width - wide) / 2, top, wide, tall})
	s.pill(box{width/2 - 60, top + tall + 20, 120, 36}, lang.Say("book.picture.close"), widgets.Teal, s.book.back)
}
