package meadow

import "slices"

// Meeting is a scene for two visitors who are in the meadow together.
type Meeting struct {
	Of [2]string
}

// ID is the two visitors' ids, joined by an underscore.
func (p Meeting) ID() string { return p.Of[0] + "_" + p.Of[1] }

// Meetings lists the catalogue, which must not be changed.
func Meetings() []Meeting { return catalogue().Meetings }

// dueMeetings lists those that the player has not seen and could now, unless it is too soon for another.
func (m *Meadow) dueMeetings() (due []Meeting) {
	if m.now.Days-m.now.Met < m.tuning.MeetingGap {
		return nil
	}
	for _, p := range Meetings() {
		if !slices.ContainsFunc(p.Of[:], func(id string) bool { return !m.hasMet(id) || !m.inSeason(id) }) && !m.now.Done.Has(DeedMeeting, p.ID()) {
			due = append(due, p)
		}
	}
	return due
}

// meeting is the id of one that is due between two of the guests, or "".
func (m *Meadow) meeting() string {
	for _, p := range m.dueMeetings() {
		if m.guest(p.Of[0]) >= 0 && m.guest(p.Of[1]) >= 0 {
			return p.ID()
		}
	}
	return ""
}

// arrangeMeeting calls two who are due to meet, once a day, and reports whether it has.
func (m *Meadow) arrangeMeeting() bool {
	due := m.dueMeetings()
	if len(due) == 0 || m.now.Today.Meeting || m.meeting() != "" {
		return false
	}
	m.now.Today.Meeting = true
	for _, id := range due[m.drawOfDay(forMeeting, 0).below(len(due))].Of {
		m.call(id)
	}
	return true
}

// Watch has the player see the View's Meeting, if there is one.
func (m *Meadow) Watch(fox Portrait) {
	id := m.meeting()
	if id == "" {
		return
	}
	m.now.Met = m.now.Days
	m.Did(Deed{Kind: DeedMeeting, ID: id})
	m.Note(Entry{Kind: EntryMeeting, ID: id, Fox: fox})
}

// MeetingOf is the one with an id, or the zero Meeting.
func MeetingOf(id string) Meeting {
	return catalogue().meetings[id]
}
