package book

import (
	"slices"

	"foxling/app/scene"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// storyPage lists a visitor's chapters on the left and its meetings on the right. Those that have been seen can be played again.
func storyPage(s *sheet, id string) {
	y := &s.view.Meadow
	told := y.Friends[id].Told
	_, asks := y.RequestOf(id)
	s.heading(words.StoryTitle(id), leftMid, 70)
	for chapter := 1; chapter <= meadow.Chapters; chapter++ {
		switch at := cell(chapter-1, 1, meadow.Chapters, 128, 124); {
		case chapter <= told:
			captions := words.Chapter(id, chapter)
			s.seen(show.Chapter(id, chapter), captions[len(captions)-1], at, func() { s.book.read(chapterTale(id, chapter)) })
		case chapter == told+1 && asks:
			s.plate(at, widgets.Cream, 14)
			s.newTag(at.x-7, at.y-3)
			s.passage(words.Ask(id, chapter), 17, widgets.Ink, at.inset(12))
			s.choose(at, words.Ask(id, chapter), s.opening(requestOf(id)))
		case chapter == told+1:
			s.unseen(lang.Say("book.story.ahead"), at)
		default:
			s.unseen(lang.Say("book.story.untold"), at)
		}
	}
	s.heading(lang.Say("book.story.meetings"), rightMid, 70)
	own := slices.DeleteFunc(slices.Clone(meadow.Meetings()), func(p meadow.Meeting) bool { return !slices.Contains(p.Of[:], id) })
	for i, p := range own {
		if at := cell(meadow.Chapters+i, 1, meadow.Chapters, 128, 124); y.Done.Has(meadow.DeedMeeting, p.ID()) {
			s.seen(show.Meeting(p.ID()), words.Meeting(p.ID())[1], at, func() { s.book.read(meetingTale(p.ID())) })
		} else {
			s.unseen(lang.Say("book.story.unmet", lang.With{"Guest": words.Name(id)}), at)
		}
	}
}

// seen prints a scene's still and its line, to be played again.
func (s *sheet) seen(told show.Show, line string, at box, play func()) {
	well := box{at.x + 4, at.y + 4, 140, at.h - 8}
	s.plate(at, widgets.Cream, 14)
	s.plate(well, mint, 11)
	s.picture(fitted(told.Still(scene.Seen(s.view.Fox)), well.w-8, well.h-8, 0.6), well.midX(), well.midY())
	s.passageIn(widgets.Style{Size: 16, Ink: widgets.Ink, Left: true}, line, box{well.x + well.w + 10, at.y + 4, at.w - well.w - 22, at.h - 8})
	s.choose(at, line, play)
}

func (s *sheet) unseen(line string, at box) {
	s.plate(at, mist, 14)
	s.passage(line, 16, widgets.Bark, at.inset(16))
}
