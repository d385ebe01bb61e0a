package book

import "foxling/assets/lang"

func foxes(s *sheet) { s.heading(lang.Say("household.tab.foxes"), leftMid, 70) }
