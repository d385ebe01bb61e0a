package instance

import (
	"cmp"
	"crypto/rand"
	"errors"
	"time"

	"foxling/app/core"
	"foxling/app/save"
	"foxling/app/settings"
	"foxling/assets/lang"
	"foxling/pet"
)

// Shortcut is a command for the desktop's own hotkeys. It raises no window.
type Shortcut string

// The shortcuts.
const (
	Hide     Shortcut = "hide" // until asked
	Show     Shortcut = "show"
	Focus    Shortcut = "focus" // for a length, or else for the short one
	EndFocus Shortcut = "end_focus"
)

// Answers to a shortcut. Any other is the id of the message that says why it was refused.
const (
	done    = "done"
	unknown = "" // as a Foxling from before the shortcuts answers
)

// Run carries the shortcut out on the running Foxling, or else on the folder. Only Focus takes a length.
func (s Shortcut) Run(dir string, length time.Duration, o core.Options) error {
	r := Request{Shortcut: s, Length: length, AtLogin: true, Reply: rand.Text()} // AtLogin keeps an older Foxling from raising its window
	folder, err := openOrHandOver(dir, r, nil)
	if err != nil {
		return err
	}
	var answer string
	if folder == nil {
		answer, err = awaitReply(dir, r)
	} else {
		answer, err = shortcutOnFolder(folder, r, o)
		err = errors.Join(err, folder.Close())
	}
	if err != nil || answer == done {
		return err
	}
	if why := lang.Say(answer); why != "" {
		return errors.New(why)
	}
	return errOlder
}

var errOlder = errors.New("the Foxling that is running is an older one; quit it first")

// shortcutOnFolder resumes the game only for a companion that is in it, as resuming writes a save.
func shortcutOnFolder(folder *save.Folder, r Request, o core.Options) (string, error) {
	if until, hiding := map[Shortcut]settings.Hiding{Hide: settings.UntilAsked, Show: ""}[r.Shortcut]; hiding {
		if s := folder.Settings(); s.HiddenUntil != until {
			s.HiddenUntil = until
			folder.SaveSettings(s)
		}
		return done, nil
	}
	if _, saved := folder.Game().Foxes[pet.CompanionID]; !saved {
		return core.Fault(core.ErrNoCompanion), nil
	}
	c, err := core.New(folder, o, time.Now())
	if err != nil {
		return "", err
	}
	defer c.Close()
	return shortcut(c, r), nil
}

// AnswerShortcut carries out a request with a Shortcut, for the launch that has the folder.
func AnswerShortcut(c *core.Core, dir string, r Request) { reply(dir, r, shortcut(c, r)) }

func shortcut(c *core.Core, r Request) string {
	var refused error
	switch r.Shortcut {
	case Hide:
		c.Send(core.Hide(0))
	case Show:
		c.Send(core.Unhide{})
	case Focus:
		refused = c.Do(core.HushCompanion(cmp.Or(r.Length, c.View().QuietTimes[0])))
	case EndFocus:
		refused = c.Do(core.HushCompanion(0))
	default:
		return unknown
	}
	return cmp.Or(core.Fault(refused), done)
}
