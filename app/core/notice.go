package core

import (
	"slices"

	"foxling/app/save"
	"foxling/pet"
	"foxling/pet/meadow"
)

// Notice is something that the player must be shown. It stays owed until Seen,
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

func (o QueueNotice) run(h *Home) {
	h.owe(Notice(o))
}

// Seen says that the player has closed a notice.
type Seen struct{ *Notice }

func (s Seen) run(h *Home) {
	if i := slices.Index(h.notices, s.Notice); i >= 0 {
		h.drop(i)
		switch s.Kind {
		case Repaired:
			h.folder.Seen(s.Repair)
		case Posted:
			h.family.Read(s.Card.ID)
		case Returned:
			h.family.ReadNews()
		case Met:
			h.family.KeepName()
		}
	}
}

func (h *Home) owe(n Notice) {
	h.notices = append(h.notices, &n)
	h.tell(NoticeChanged)
}

func (h *Home) drop(i int) {
	h.notices = slices.Delete(h.notices, i, i+1)
	h.tell(NoticeChanged)
}

// noticeOf is the one of a kind that is owed, or nil.
func (h *Home) noticeOf(kind NoticeKind) *Notice {
	if i := slices.IndexFunc(h.notices, func(n *Notice) bool { return n.Kind == kind }); i >= 0 {
		return h.notices[i]
	}
	return nil
}

// forget takes back the notice of a kind, and returns it or the zero Notice.
func (h *Home) forget(kind NoticeKind) Notice {
	n := h.noticeOf(kind)
	if n == nil {
		return Notice{}
	}
	h.drop(slices.Index(h.notices, n))
	return *n
}

// forgetCompanionsNotices loses nothing: the family keeps what they tell of, and oweNews brings them again.
func (h *Home) forgetCompanionsNotices() {
	h.forget(Returned)
	h.forget(Met)
	h.forget(Posted)
}

// oweNews brings what the family keeps for the player, once nothing else is in the way: the card
// of all absences so far, a hatchling's name, and then postcards, one at a time.
func (h *Home) oweNews() {
	news, best, hasNews := h.family.News()
	if n := h.noticeOf(Returned); n != nil && n.News != news { // more has happened behind the card
		h.forget(Returned)
	}
	if h.noticeOf(Met) != nil && !h.family.View().Unnamed {
		h.forget(Met)
	}
	if h.sight != InSight || h.playing != "" || len(h.notices) > 0 {
		return
	}
	switch card, posted := h.family.Unread(); {
	case hasNews:
		h.owe(Notice{Kind: Returned, News: news, Best: best})
	case h.family.View().Unnamed:
		h.owe(Notice{Kind: Met})
	case posted:
		h.owe(Notice{Kind: Posted, Card: card})
	}
}
