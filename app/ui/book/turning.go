package book

import (
	"slices"

	"foxling/assets/rig"
)

func (b *Book) top() *page { return b.open[len(b.open)-1] }

// TurnTo opens a chapter at its first page.
func (b *Book) TurnTo(c Chapter) { b.turnWith(c, "") }

// turnWith is TurnTo with something chosen on the page. A gift that has yet to be seen comes along.
func (b *Book) turnWith(c Chapter, chosen string) {
	b.leavePage()
	first := &page{build: chapters[c].build, chosen: chosen}
	for _, p := range b.open {
		first.shows = append(first.shows, p.gifts()...)
	}
	b.chapter, b.open, b.slip = c, []*page{first}, ""
	b.secondPress = 0
	b.turn()
}

// turnBy goes round the chapters that are listed.
func (b *Book) turnBy(by int) {
	all := slices.Concat(b.sheet.ribbons()...)
	b.TurnTo(all[rig.Wrap(slices.Index(all, b.chapter)+by, len(all))])
}

// pullRibbon opens the first chapter under one of those that show, or the next if it is open already.
func (b *Book) pullRibbon(i int) {
	if ribbons := b.sheet.ribbons(); i >= 0 && i < len(ribbons) {
		under := ribbons[i]
		b.TurnTo(under[(slices.Index(under, b.chapter)+1)%len(under)])
	}
}

// leafOn is leaf, but goes on from a chapter's first and last spreads to the chapters beside it.
func (b *Book) leafOn(by int) {
	if to := b.top().spread + by; len(b.open) == 1 && (to < 0 || to >= b.sheet.spreads) {
		b.turnBy(by)
	} else {
		b.leaf(by)
	}
}

func (b *Book) push(build func(*sheet)) {
	b.open = append(b.open, &page{build: build})
	b.turn()
}

// back closes the top page, and after a chapter's first the book.
func (b *Book) back() {
	if b.slip != "" {
		b.slip = ""
		b.draw()
		return
	}
	if len(b.open) == 1 {
		b.window.Close()
		return
	}
	b.open = b.open[:len(b.open)-1]
	b.turn()
}

// leaf goes through the spreads of a long list.
func (b *Book) leaf(by int) {
	if to := b.top().spread + by; to >= 0 && to < b.sheet.spreads {
		b.top().spread = to
		b.turn()
	}
}

func (b *Book) turn() {
	b.speaker.Play("year/page")
	b.draw()
}
