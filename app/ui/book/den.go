package book

import "foxling/assets/lang"

// denState is what lasts of the page from one drawing to the next.
type denState struct{}

func den(s *sheet) { s.heading(lang.Say("book.tab.den"), leftMid, 70) }
