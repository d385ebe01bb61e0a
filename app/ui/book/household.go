package book

import "foxling/assets/lang"

func household(s *sheet) { s.heading(lang.Say("household.tab.household"), leftMid, 70) }
