package book

import (
	"strconv"

	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

func visitor(id, pose string) cast.Drawing {
	return cast.Drawing{Kind: cast.Visitor, ID: id, Pose: pose}
}

// shadow prints the outline of what is not found yet.
func (s *sheet) shadow(d cast.Drawing, at box, most float64) {
	s.picture(widgets.Inked(fitted(d, at.w, at.h, most), outline), at.midX(), at.midY())
}

func (s *sheet) hearts(step int, mid, y, size float32) {
	for i := range meadow.Chapters {
		ink := widgets.Sand
		if i < step {
			ink = widgets.Berry
		}
		s.picture(glyph(toy.HeartGlyph, ink, float64(size/20)), mid+1.1*size*float32(i-1), y)
	}
}

func visitors(s *sheet) {
	all, met := meadow.Visitors(), 0
	for _, v := range all {
		if _, ok := s.view.Meadow.Friends[v.ID]; ok {
			met++
		}
	}
	s.heading(lang.Say("book.tab.visitors"), leftMid, 70)
	s.heading(lang.Count("book.visitors.met", met, lang.With{"All": strconv.Itoa(len(all))}), rightMid, 70)
	say := s.caption("", box{50, 496, 800, 28})
	from, to := s.share(len(all), 24)
	for i, v := range all[from:to] {
		id, at := v.ID, cell(i, 4, 3, 128, 114)
		within, open := box{at.x + 6, at.y + 5, at.w - 12, 66}, s.opening(func(s *sheet) { visitorPage(s, id) })
		friend, ok := s.view.Meadow.Friends[id]
		if !ok {
			hint := lang.Say("visitor." + id + ".hint")
			s.plate(at, mist, 14)
			s.shadow(visitor(id, "idle"), within, 0.9)
			s.bold("?", 20, outline, box{at.x, at.y + 81, at.w, 26})
			say(s.choose(at, hint, open), hint)
			continue
		}
		name := lang.Say("visitor." + id + ".name")
		s.plate(at, mint, 14)
		s.label(name, box{at.x + 1, at.y + 69, at.w - 2, 30})
		s.hearts(friend.Step, at.midX(), at.y+104, 13)
		if _, asks := s.view.Meadow.RequestOf(id); asks {
			s.picture(vector.Zoomed{Picture: cast.Prop.Idle("calling"), Zoom: 0.6}, at.x+16, at.y+32)
		}
		c := s.choose(at, name, open)
		c.show = s.drawing(visitor(id, "idle"), within, 0.9)
		say(c, lang.Say("visitor."+id+".about"))
	}
}

func visitorPage(s *sheet, id string) {
	word := func(key string) string { return lang.Say("visitor." + id + "." + key) }
	stage, within := box{58, 92, 364, 310}, box{90, 150, 300, 220}
	friend, met := s.view.Meadow.Friends[id]
	if !met {
		s.plate(stage, mist, 18)
		s.shadow(visitor(id, "idle"), box{90, 137, 300, 220}, 2)
		s.heading(lang.Say("book.visitors.stranger"), rightMid, 160)
		s.prose(word("hint"), 22, widgets.Ink, rightMid, 230, 340)
		return
	}
	s.pill(box{470, footerY, 380, 32}, lang.Say("book.story.open", lang.With{"Thing": words.StoryTitle(id)}), widgets.Berry, s.opening(func(s *sheet) { storyPage(s, id) }))
	s.scenery(stage, meadowart.Day)
	large := s.picture(nil, within.midX(), within.y+within.h)
	for i, pose := range []string{"use", "idle", "greet"} {
		d, at := visitor(id, pose), cell(i, 3, 1, 418, 100)
		s.plate(at, mint, 14)
		s.drawing(d, box{at.x + 8, at.y + 8, at.w - 16, at.h - 16}, 1)
		fit := fitted(d, within.w, within.h, 2)
		fit.y = 0 // on its feet
		c := s.choose(at, lang.Say("book.pose."+pose), func() {})
		c.show = func(frame int) {
			fit.picture = d.At(frame)
			large.SetPicture(fit)
		}
		c.onMark = func() { c.show(0) }
		if i == 0 {
			c.show(0)
		}
	}
	s.heading(word("name"), rightMid, 80)
	s.bold(lang.Count("book.visitors.visits", friend.Visits, lang.With{"Kind": word("kind")}), 18, widgets.Teal, box{480, 136, 360, 26})
	end := s.proseTo(276, word("about"), 19, widgets.Ink, rightMid, 172, 360)
	s.proseTo(338, word("hint"), 16, widgets.Bark, rightMid, end+12, 360)
	s.hearts(friend.Step, rightMid, 356, 36)
	s.bold(lang.Say("book.friendship."+strconv.Itoa(min(friend.Step, meadow.Chapters))), 18, widgets.Ink, box{480, 378, 360, 26})
	s.plate(box{470, 418, 380, 100}, widgets.Cream, 14)
	gift, title, text := box{484, 430, 86, 76}, lang.Say("book.visitors.memento"), lang.Say("book.visitors.memento_ahead")
	if friend.Step >= meadow.Chapters {
		s.drawing(visitor(id, "memento"), gift, 1.6)
		text = word("memento")
	} else {
		s.shadow(visitor(id, "memento"), gift, 1.6)
	}
	s.bold(title, 18, widgets.Ink, box{586, 430, 250, 26}).Alignment = leading
	s.column(text, 17, widgets.Bark, box{586, 458, 250, 52})
}
