package meadow

import (
	"cmp"
	"slices"
	"strconv"
)

// Chapters is how many a story has. Each is a step of friendship, and the last brings the memento.
const Chapters = 3

// MostRequests is how many can be open at once.
const MostRequests = 3

// leastShare of its warmth is what a chapter takes after any number of quiet days.
const leastShare = 0.5

// Story is a visitor's own.
type Story struct {
	Visitor  string
	Chapters [Chapters]Chapter `toml:"chapter"`
	// Leaves has the furnishing that it ends with, or two to choose from. With none it leaves a landmark.
	Leaves []string
}

// Chapter begins with a request, which either of two needs meets.
type Chapter struct {
	Need
	Or         Need   // may be zero
	Introduces string // a visitor who counts as met afterwards, or ""
}

func (c Chapter) needs() []Need {
	if c.Or.For == "" {
		return []Need{c.Need}
	}
	return []Need{c.Need, c.Or}
}

// StoryOf is a visitor's, or the zero Story.
func StoryOf(visitor string) Story { return catalogue().stories[visitor] }

// ChapterID names a chapter, counted from 1, among the deeds.
func ChapterID(visitor string, chapter int) string { return visitor + "_" + strconv.Itoa(chapter) }

// Answer is the player's to a request. Choice is one of its Choices, if it has any.
type Answer struct{ Visitor, Choice string }

// ask opens a request, if one is due. They come further apart as more chapters are told, so that the stories last the year.
func (m *Meadow) ask() {
	if m.now.Days < m.tuning.FirstRequest || len(m.asking()) >= MostRequests {
		return
	}
	gap := min(m.tuning.RequestGap+len(m.now.Done[DeedChapter])/m.tuning.RequestsSlower, m.tuning.LongestRequestGap)
	if m.now.Asked > 0 && m.now.Days-m.now.Asked < gap {
		return
	}
	due := keep(catalogue().visitorIDs, m.mayAsk)
	if len(due) == 0 {
		return
	}
	id := slices.MaxFunc(due, m.byTurnToAsk)
	m.now.Requests, m.now.Asked = append(slices.Clip(m.now.Requests), id), m.now.Days
	m.Note(Entry{Kind: EntryRequest, ID: id, Count: m.now.Friends[id].Told + 1})
}

// mayAsk holds for a visitor that has warmed enough since its last chapter, if the player could soon have what the next one needs.
// Each day counts as warmth, so no story stalls.
func (m *Meadow) mayAsk(id string) bool {
	f, story := m.now.Friends[id], StoryOf(id)
	if f.Visits == 0 || f.Told >= Chapters || story.Visitor == "" || slices.Contains(m.now.Requests, id) {
		return false
	}
	share := max(1-m.tuning.Eagerness*float64(m.now.Days-m.now.LastFirst), leastShare)
	return float64(f.Warmth+m.now.Days-f.ToldOn) >= float64(m.tuning.ChapterWarmth)*m.tuning.Reserve*share &&
		(f.Step > f.Told || slices.ContainsFunc(story.Chapters[f.Told].needs(), m.inReach))
}

// byTurnToAsk puts last the story that is furthest on, then the closest friend, then one whose season will pass, then the warmest.
func (m *Meadow) byTurnToAsk(a, b string) int {
	season := func(id string) int {
		switch v := catalogue().visitors[id]; {
		case len(v.Seasons) == 0:
			return 0
		case m.inSeason(id):
			return 1
		}
		return -1
	}
	one, other := m.now.Friends[a], m.now.Friends[b]
	return cmp.Or(one.Told-other.Told, one.Step-other.Step, season(a)-season(b), one.Warmth-other.Warmth)
}

// asking lists the visitors with an open request that this build knows.
func (m *Meadow) asking() []string {
	return keep(m.now.Requests, func(id string) bool { return StoryOf(id).Visitor != "" && m.now.Friends[id].Told < Chapters })
}

// Accepts reports whether an answer is to a request that is ready, and makes its choice if it has one.
func (m *Meadow) Accepts(a Answer) bool {
	r, open := m.View().RequestOf(a.Visitor)
	return open && r.Ready && (r.Choices == nil || slices.Contains(r.Choices, a.Choice))
}

// Oblige meets a request, if the meadow Accepts the answer, and so tells its chapter. Only food is used up.
func (m *Meadow) Oblige(a Answer, fox Portrait) {
	if !m.Accepts(a) {
		return
	}
	r, _ := m.View().RequestOf(a.Visitor)
	if w := r.Best(); !r.Earned && w.IsFood() {
		m.now.Pantry = m.now.Pantry.with(w.Of, -w.Count)
	}
	m.now.Requests = keep(m.now.Requests, func(id string) bool { return id != r.Visitor })
	if !r.ByPost {
		m.call(r.Visitor)
		m.now.Guests[m.guest(r.Visitor)].Greeted = true
	}
	story, left := StoryOf(r.Visitor), ""
	if r.Chapter == Chapters && len(story.Leaves) > 0 {
		left = story.Leaves[max(slices.Index(story.Leaves, a.Choice), 0)]
		m.now.ForDen = append(slices.Clip(m.now.ForDen), left)
	}
	m.pocket(m.tuning.ForChapter)
	m.Did(Deed{Kind: DeedChapter, ID: ChapterID(r.Visitor, r.Chapter), With: left, Count: r.Chapter, Acorns: m.tuning.ForChapter})
	m.Note(Entry{Kind: EntryStory, ID: r.Visitor, With: left, Count: r.Chapter, Fox: fox})
	f := m.now.Friends[r.Visitor]
	if f.Step < r.Chapter {
		m.Note(Entry{Kind: EntryFriend, ID: r.Visitor, Count: r.Chapter})
	}
	f.Told, f.ToldOn, f.Step, f.Warmth = r.Chapter, m.now.Days, max(f.Step, r.Chapter), 0
	m.keepFriend(r.Visitor, f)
	if other := story.Chapters[r.Chapter-1].Introduces; other != "" && !m.hasMet(other) {
		m.countVisit(other)
	}
}

// landmarks lists the visitors whose finished story has left one.
func (m *Meadow) landmarks() []string {
	return keep(catalogue().visitorIDs, func(id string) bool { return m.now.Friends[id].Told == Chapters && StoryOf(id).Leaves == nil })
}
