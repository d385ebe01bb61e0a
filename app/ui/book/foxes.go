package book

import (
	"cmp"
	"slices"
	"strconv"

	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/widgets"
)

// tie is what a fox is to the player.
type tie int

const (
	stranger tie = iota
	isCompanion
	livesAtHome
	livesAway
	isFriend
)

// acquaintance is anyone who has a page. A friend has only a portrait and where it lives.
type acquaintance struct {
	pet.Relative
	tie tie
}

// companion is as the player last saw it. It reports false for an egg and a grave.
func (s *sheet) companion() (acquaintance, bool) {
	own, lives := s.book.core.Companion()
	own.Stage = cmp.Or(string(s.view.Fox.SeenAs), own.Stage)
	return acquaintance{own, isCompanion}, lives
}

// homeFolk are those who live at home, the companion first.
func (s *sheet) homeFolk() (all []acquaintance) {
	if own, lives := s.companion(); lives {
		all = append(all, own)
	}
	for _, r := range s.view.Family.Home {
		all = append(all, acquaintance{r, livesAtHome})
	}
	return all
}

// awayFolk has the last to move out first.
func (s *sheet) awayFolk() (all []acquaintance) {
	for _, r := range slices.Backward(s.view.Family.Away) {
		all = append(all, acquaintance{r, livesAway})
	}
	return all
}

// friends has the newest first.
func (s *sheet) friends() (all []acquaintance) {
	for _, f := range slices.Backward(s.view.Family.Friends) {
		all = append(all, acquaintance{pet.Relative{Portrait: f.Portrait, Lives: f.Lives}, isFriend})
	}
	return all
}

func livingAt(place string, among []acquaintance) []acquaintance {
	return slices.DeleteFunc(among, func(a acquaintance) bool { return a.Lives != place })
}

func (s *sheet) relativesAt(place string) []acquaintance { return livingAt(place, s.awayFolk()) }

// residents are the relatives at a place, and then the friends.
func (s *sheet) residents(place string) []acquaintance {
	return append(s.relativesAt(place), livingAt(place, s.friends())...)
}

func indexOfFox(among []acquaintance, who gene.Genome) int {
	return slices.IndexFunc(among, func(a acquaintance) bool { return a.Genes == who })
}

// find returns a stranger for a fox that is neither of the family nor a friend.
func (s *sheet) find(who gene.Genome) acquaintance {
	all := slices.Concat(s.homeFolk(), s.awayFolk(), s.friends())
	if i := indexOfFox(all, who); i >= 0 {
		return all[i]
	}
	return acquaintance{}
}

// foxes is the chapter of the friends.
func foxes(s *sheet) {
	all := s.friends()
	if len(all) == 0 {
		s.noFriendsYet()
	} else {
		s.gallery(lang.Say("household.friends.title"), all, whereFrom, s.openFox)
	}
	s.pill(box{150, footerY, 280, 32}, lang.Say("card.invite.title"), widgets.Teal, func() { s.book.push(inviting()) })
}

func (s *sheet) openFox(who gene.Genome) { s.book.push(foxOf(who)) }

func whereFrom(a acquaintance) string {
	if a.Lives == "" {
		return lang.Say("household.friends.invited")
	}
	return words.Name(a.Lives)
}

func (s *sheet) noFriendsYet() {
	s.scenery(box{58, 116, 364, 364}, meadowart.Day)
	s.picture(vector.Zoomed{Picture: fox.Portrait{Look: fox.Look{Stage: string(pet.Grown)}, Unknown: true}, Zoom: 2.4}, leftMid, 312)
	s.bold("?", 54, widgets.Paper, box{leftMid - 54, 256, 70, 70})
	s.heading(lang.Say("household.friends.none"), rightMid, 170)
	s.proseTo(390, lang.Say("household.friends.how"), 20, widgets.Ink, rightMid, 240, 330)
	if s.lists(Map) {
		s.pill(box{rightMid - 110, 400, 220, 42}, lang.Say("book.tab.map"), widgets.Teal, s.turningTo(Map))
	}
}

// residentsOf is the page of all who live at a place.
func residentsOf(place string) func(*sheet) {
	return func(s *sheet) {
		s.gallery(words.Name(place), s.residents(place), func(a acquaintance) string {
			if a.tie == isFriend {
				return lang.Say("household.friends.wild")
			}
			return lang.Say("household.relative")
		}, s.openFox)
	}
}

// gallery has a tile for each fox, with a note under its name. While there are few, the tiles are larger.
func (s *sheet) gallery(title string, all []acquaintance, note func(acquaintance) string, take func(gene.Genome)) {
	columns := 3
	if len(all) <= 8 {
		columns = 2
	}
	s.heading(title, leftMid, 70)
	s.heading(lang.Count("household.foxes", len(all)), rightMid, 70)
	from, to := s.share(len(all), 4*columns)
	for i, a := range all[from:to] {
		if onTheLeft := (to - from + 1) / 2; i >= onTheLeft { // so that neither page is bare
			i += 2*columns - onTheLeft
		}
		at := cell(i, columns, 2, 130, 192)
		s.plate(at, widgets.Cream, 14)
		ground := box{at.x + 4, at.y + 4, at.w - 8, 128}
		s.plate(ground, mint, 11)
		x := at.midX()
		if columns == 2 && a.Lives != "" {
			s.drawing(cast.Place.Idle(a.Lives), box{at.x + 8, at.y + 10, 58, 52}, 1)
			x += 12
		}
		c := s.choose(at, lang.Sentences(a.Name, note(a)), func() { take(a.Genes) })
		c.once = true
		s.enactAbout(a.Portrait, atEase(a.Portrait).after(a.Portrait, "greet", s.sinceMarked(c)), x, at.y+125, min(float64(ground.w)/260, 0.52))
		s.label(a.Name, box{at.x + 1, at.y + 132, at.w - 2, 30})
		s.passageIn(widgets.Style{Size: 14, Ink: widgets.Bark, Tight: true}, note(a), box{at.x + 3, at.y + 160, at.w - 6, 30})
	}
}

// neighbour prints the face of the first who lives at a place, if anybody does, and returns all who do.
func (s *sheet) neighbour(place string, at box) []acquaintance {
	there := s.residents(place)
	if len(there) > 0 {
		s.plate(at, widgets.Teal, at.w/2)
		s.plate(at.inset(2), widgets.Paper, at.w/2-2)
		s.picture(faceOf(there[0].Portrait, float64(at.w)*0.76), at.midX(), at.midY())
	}
	return there
}

// neighbours is the way from the map to those who live at a place.
func (s *sheet) neighbours(place string, at box) {
	if there := s.neighbour(place, at); len(there) > 0 {
		count := box{at.x + at.w - 18, at.y + at.h - 18, 30, 20}
		s.plate(count, widgets.Teal, 10)
		s.bold(strconv.Itoa(len(there)), 14, widgets.Paper, count)
		s.chooseRound(at, lang.Say("household.neighbours"), s.opening(residentsOf(place)))
	}
}
