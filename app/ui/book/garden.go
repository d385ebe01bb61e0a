package book

import "foxling/assets/lang"

// gardenState is what lasts of the page from one drawing to the next.
type gardenState struct{}

func garden(s *sheet) { s.heading(lang.Say("book.tab.garden"), leftMid, 70) }
