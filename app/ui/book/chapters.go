package book

import (
	art "foxling/assets/book"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
)

// Chapter is a page that has a tab, with those that it opens.
type Chapter int

// The chapters, in order.
const (
	Today Chapter = iota
	Meadow
	Garden
	Kitchen
	Den
	Pedlar
	Wardrobe
	Map
	Postcards
	Visitors
	Festivals
	Journal
	Coats
	Household
	Foxes
	Traits
	Card
	Family
)

// ribbon holds one chapter or a few.
type ribbon struct {
	message string
	glyph   vector.Picture
	cloth   uint32
}

type chapter struct {
	ribbon     ribbon
	message    string
	glyph      vector.Picture
	companions bool           // it draws from the meadow, which a classic fox has not
	feature    meadow.Feature // that the player must have met, or ""
	build      func(*sheet)
}

var chapters [Family + 1]chapter

// The pages lead back to the list, so it cannot be a variable's first value.
func init() {
	day := ribbon{"book.tab.today", art.TodayGlyph, 0xCC6428}
	home := ribbon{"book.tab.home", art.MeadowGlyph, 0x4A8A4C}
	shop := ribbon{"book.tab.pedlar", art.PedlarGlyph, 0x4A6BB0}
	travel := ribbon{"book.tab.trips", art.TripsGlyph, 0xA8782A}
	friends := ribbon{"book.tab.friends", art.VisitorsGlyph, 0xB04A8C}
	memories := ribbon{"book.tab.memories", toy.HeartGlyph, 0x8A5CA8}
	kin := ribbon{"book.tab.family", art.FamilyGlyph, 0x2A8584}
	chapters = [...]chapter{
		Today:     {day, "book.tab.today", art.TodayGlyph, true, "", today},
		Meadow:    {home, "book.tab.meadow", art.MeadowGlyph, true, "", wholeMeadow},
		Garden:    {home, "book.tab.garden", art.GardenGlyph, true, meadow.Garden, garden},
		Kitchen:   {home, "book.tab.kitchen", art.KitchenGlyph, true, meadow.Kitchen, kitchen},
		Den:       {home, "book.tab.den", art.DenGlyph, true, meadow.Den, den},
		Pedlar:    {shop, "book.tab.stall", art.PedlarGlyph, true, "", pedlar},
		Wardrobe:  {shop, "book.tab.wardrobe", art.WardrobeGlyph, true, "", wardrobe},
		Map:       {travel, "book.tab.map", art.TripsGlyph, true, meadow.Trips, trips},
		Postcards: {travel, "book.tab.postcards", art.PostcardsGlyph, true, meadow.Trips, postcards},
		Visitors:  {friends, "book.tab.visitors", art.VisitorsGlyph, true, "", visitors},
		Festivals: {friends, "book.journal.festivals", toy.StarGlyph, true, "", festivals},
		Journal:   {memories, "book.tab.journal", toy.PencilGlyph, true, "", journal},
		Coats:     {memories, "book.tab.coats", toy.CoatGlyph, false, "", coats},
		Household: {kin, "household.tab.household", art.FamilyGlyph, true, "", household},
		Foxes:     {kin, "household.tab.foxes", art.VisitorsGlyph, true, "", foxes},
		Traits:    {kin, "traits.tab", toy.StarGlyph, true, "", traits},
		Card:      {kin, "card.page.tab", art.PostcardsGlyph, true, "", companionsCard},
		Family:    {kin, "household.tab.tree", art.MeadowGlyph, false, "", family},
	}
}

// listed is a chapter as this book has it. Without a meadow there is no family life, and the tree is one of the memories.
func (s *sheet) listed(c Chapter) chapter {
	entry, open := chapters[c], chapters[s.book.chapter]
	if c == Family && !s.view.HasMeadow && (!open.companions || open.ribbon != entry.ribbon) {
		entry.ribbon, entry.message, entry.glyph = chapters[Coats].ribbon, "book.tab.family", toy.HeartGlyph
	}
	return entry
}

// ribbons lists the chapters that show, by ribbon.
func (s *sheet) ribbons() (all [][]Chapter) {
	var last ribbon
	for i := range chapters {
		c := s.listed(Chapter(i))
		if !s.lists(Chapter(i)) {
			continue
		}
		if c.ribbon != last {
			all, last = append(all, nil), c.ribbon
		}
		all[len(all)-1] = append(all[len(all)-1], Chapter(i))
	}
	return all
}

// lists reports whether a chapter shows. Without a meadow, one that is shut stands for each of the companion's ribbons up to the memories.
func (s *sheet) lists(c Chapter) bool {
	y, fox, needs := &s.view.Meadow, s.view.Fox, chapters[c].feature
	switch {
	case c == s.book.chapter, !chapters[c].companions:
		return true
	case !s.view.HasMeadow:
		return c == Today || c < Journal && chapters[c].ribbon != chapters[c-1].ribbon
	case needs == meadow.Trips && (len(y.Postcards) > 0 || fox.Alive && fox.Stage != pet.Kit):
		return true
	}
	return needs == "" || y.Knows(needs)
}
