package book

import "foxling/assets/lang"

// kitchenState is what lasts of the page from one drawing to the next.
type kitchenState struct{}

func kitchen(s *sheet) { s.heading(lang.Say("book.tab.kitchen"), leftMid, 70) }
