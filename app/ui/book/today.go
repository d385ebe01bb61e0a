package book

import "foxling/assets/lang"

func today(s *sheet) { s.heading(lang.Say("book.tab.today"), leftMid, 70) }
