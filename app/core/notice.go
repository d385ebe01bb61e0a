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
	Card      meadow.Card    // of Posted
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

func (o QueueNotice) run(h *Home) { h.queueNotice(Notice(o)) }

// Seen says that the player has closed a notice.
type Seen struct{ *Notice }

func (s Seen) run(h *Home) {
	if i := slices.Index(h.notices, s.Notice); i >= 0 {
		h.drop(i)
		switch s.Kind {
		case Repaired:
			h.folder.Seen(s.Repair)
		case Posted:
			h.inMeadow(func(m *meadow.Meadow) { m.Read(s.Card.ID) })
		case Returned:
			h.household.ReadNews()
		case Met:
			h.shown().KeepName()
		}
	}
}

func (h *Home) queueNotice(n Notice) {
	h.notices = append(h.notices, &n)
	h.tell(NoticeChanged)
}

func (h *Home) drop(i int) {
	h.notices = slices.Delete(h.notices, i, i+1)
	h.tell(NoticeChanged)
}

// noticeOf is the one of a kind that is queued, or nil.
func (h *Home) noticeOf(kind NoticeKind) *Notice {
	if i := slices.IndexFunc(h.notices, func(n *Notice) bool { return n.Kind == kind }); i >= 0 {
		return h.notices[i]
	}
	return nil
}

// withdraw takes back the notice of a kind, and returns it or the zero Notice.
func (h *Home) withdraw(kind NoticeKind) Notice {
	n := h.noticeOf(kind)
	if n == nil {
		return Notice{}
	}
	h.drop(slices.Index(h.notices, n))
	return *n
}

// withdrawCompanionsNotices loses nothing: the household keeps what they tell of, and queueNews brings them again.
func (h *Home) withdrawCompanionsNotices() {
	h.withdraw(Returned)
	h.withdraw(Met)
	h.withdraw(Posted)
}

// queueNews brings what the household keeps for the player, once nothing else is in the way: the card
// of all absences so far, a hatchling's name, and then postcards, one at a time.
func (h *Home) queueNews() {
	news, best, hasNews := h.household.News()
	if n := h.noticeOf(Returned); n != nil && n.News != news { // more has happened behind the card
		h.withdraw(Returned)
	}
	if h.noticeOf(Met) != nil && !h.shown().View().Unnamed {
		h.withdraw(Met)
	}
	if h.sight != InSight || h.playing != "" || len(h.notices) > 0 {
		return
	}
	switch card, posted := h.Unread(); {
	case hasNews:
		h.queueNotice(Notice{Kind: Returned, News: news, Best: best})
	case h.shown().View().Unnamed:
		h.queueNotice(Notice{Kind: Met})
	case posted:
		h.queueNotice(Notice{Kind: Posted, Card: card})
	}
}
