package meadow

import "slices"

func (m *Meadow) hasMet(id string) bool { return m.now.Friends[id].Visits > 0 }

// inSeason takes a visitor that this build knows.
func (m *Meadow) inSeason(id string) bool {
	return allows(catalogue().visitors[id].Seasons, m.sky.Season)
}

// countVisit follows an arrival. Only a visitor's first of the day warms it, pays and is noted.
func (m *Meadow) countVisit(id string) {
	f := m.now.Friends[id]
	m.now.Today.Newcomer = m.now.Today.Newcomer || f.Visits == 0 && len(m.now.Friends) > 0 // the very first keeps nobody away
	countUp(&f.Visits, 1)
	if f.Came != m.now.Days {
		f.Came = m.now.Days
		m.Note(Entry{Kind: EntryVisitor, ID: id})
		m.earnFromGuest()
		countUp(&f.Warmth, 1)
	}
	m.keepFriend(id, f)
}

// Greet greets the guest on a spot, and returns its id, or "" if there is none. A visitor
// warms to that once a day, and may then tell a recipe. Otherwise it says the next of its sayings.
func (m *Meadow) Greet(spot int) string {
	i := on(m.now.Guests, spot)
	if i < 0 {
		return ""
	}
	g, purse := m.now.Guests[i], m.now.Acorns
	if m.now.Guests[i].Greeted = true; !g.Greeted && g.ID != FriendFoxID { // a card gives no acorns
		m.earnFromGuest()
	}
	deed := Deed{Kind: DeedGreet, ID: g.ID, Acorns: m.now.Acorns - purse, Count: m.now.Days, Fox: g.Fox.Name}
	if f := m.now.Friends[g.ID]; catalogue().visitors[g.ID] != nil {
		if f.Greeted != m.now.Days {
			f.Greeted = m.now.Days
			countUp(&f.Warmth, 1)
			deed.With = m.tellRecipe(g.ID)
		}
		if deed.With == "" {
			deed.Says, f.Said = m.saying(g.ID, f), (f.Said+1)%Sayings
		}
		m.keepFriend(g.ID, f)
	}
	m.Did(deed)
	return g.ID
}

// Sayings is how many things a visitor says before it says one again.
const Sayings = 1 + len(topics)

// topics follow a visitor's hello. Each visitor begins at a different one.
var topics = [...]string{"chat1", "season", "fox", "chat2", "story", "chat3", "weather", "chat4"}

// saying is the key of a visitor's next words, such as "chat2" or "season.winter".
func (m *Meadow) saying(id string, f Friend) string {
	if f.Said == 0 {
		return "hello"
	}
	switch topic := topics[(roll(keyOf(id)).below(len(topics))+f.Said)%len(topics)]; {
	case topic == "season":
		return "season." + string(m.sky.Season)
	case topic == "weather" && m.raining:
		return "weather.wet"
	case topic == "weather":
		return "weather.dry"
	case topic == "story" && f.Told == Chapters:
		return "story.after"
	case topic == "story" && (f.Told > 0 || slices.Contains(m.now.Requests, id)):
		return "story.during"
	case topic == "story":
		return "story.before"
	default:
		return topic
	}
}

func (m *Meadow) keepFriend(id string, f Friend) {
	if m.now.Friends == nil {
		m.now.Friends = map[string]Friend{}
	}
	m.now.Friends[id] = f
}
