package core

import (
	"slices"

	"foxling/app/save"
	"foxling/pet"
	"foxling/pet/meadow"
)

// Notice is something that the player must be shown. It stays queued until Seen,
// and classic time waits for it.
type Notice struct {
	Kind      NoticeKind
	Repair    save.Notice    // of Repaired
	Other     *GameSummary   // of Repaired, if it offers another game
	News      pet.News       // of Returned
	Best      []meadow.Entry // of Returned: up to three, the best first
	Keepsakes []pet.Keepsake // of Won
	Card      meadow.Card    // of Posted, and of Returned if one came meanwhile
	Game      string         // of GameFails
	Language  string         // of NoFont, in English
	Cause     error          // of those that fail
}

// NoticeKind tells notices apart.
type NoticeKind int

// The kinds of notice. Those up to GameFails tell of trouble.
const (
	Repaired    NoticeKind = iota + 1 // a file could not be read as it was, or was set aside
	SavingFails                       // play goes on, and it is tried again
	SwapFails                         // the other game that a notice offered could not be taken
	LoginFails                        // starting at login could not be set up or undone
	GameFails                         // a minigame could not start
	NoFont                            // no font has the letters of the language that was asked for
	Returned                          // the player is back after an absence
	Won                               // stars have brought keepsakes
	Met                               // a companion has hatched, and asks for its name
	Posted                            // the fox has brought a postcard home
)

// QueueNotice adds a notice of something that only the windows or the folder's writer can know.
type QueueNotice Notice

func (o QueueNotice) run(c *Core) { c.queueNotice(Notice(o)) }

// DismissNotice says that the player has closed a notice.
type DismissNotice struct{ *Notice }

func (s DismissNotice) run(c *Core) {
	if i := slices.Index(c.notices, s.Notice); i >= 0 {
		c.drop(i)
		switch s.Kind {
		case Repaired:
			c.folder.Seen(s.Repair)
		case Posted:
			c.inMeadow(func(m *meadow.Meadow) { m.Read(s.Card.ID) })
		case Returned:
			c.events = append(c.events, Event{Kind: Reunited, Away: s.News.Away})
			c.household.ReadNews()
			c.inMeadow((*meadow.Meadow).ReadAll) // the book has the others
		case Met:
			c.shown().KeepName()
		}
	}
}

func (c *Core) queueNotice(n Notice) {
	c.notices = append(c.notices, &n)
	c.tell(NoticeChanged)
}

func (c *Core) drop(i int) {
	c.notices = slices.Delete(c.notices, i, i+1)
	c.tell(NoticeChanged)
}

// noticeOf is the one of a kind that is queued, or nil.
func (c *Core) noticeOf(kind NoticeKind) *Notice {
	if i := slices.IndexFunc(c.notices, func(n *Notice) bool { return n.Kind == kind }); i >= 0 {
		return c.notices[i]
	}
	return nil
}

// withdraw takes back the notice of a kind, and returns it or the zero Notice.
func (c *Core) withdraw(kind NoticeKind) Notice {
	n := c.noticeOf(kind)
	if n == nil {
		return Notice{}
	}
	c.drop(slices.Index(c.notices, n))
	return *n
}

// withdrawCompanionsNotices loses nothing: the household keeps what they tell of, and queueNews brings them again.
func (c *Core) withdrawCompanionsNotices() {
	c.withdraw(Returned)
	c.withdraw(Met)
	c.withdraw(Posted)
}

// queueNews brings what the household keeps for the player, once nothing else is in the way: the one card
// of all absences so far, a hatchling's name, and then any postcard that has come since.
func (c *Core) queueNews() {
	news, best, hasNews := c.household.News()
	card, posted := c.Unread()
	if n := c.noticeOf(Returned); n != nil && (n.News != news || n.Card != card) { // more has happened behind the card
		c.withdraw(Returned)
	}
	if c.noticeOf(Met) != nil && !c.shown().View().Unnamed {
		c.withdraw(Met)
	}
	if c.sight != InSight || c.playing != "" || len(c.notices) > 0 {
		return
	}
	switch {
	case hasNews:
		c.queueNotice(Notice{Kind: Returned, News: news, Best: best, Card: card})
	case c.shown().View().Unnamed:
		c.queueNotice(Notice{Kind: Met})
	case posted:
		c.queueNotice(Notice{Kind: Posted, Card: card})
	}
}
