package save

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"foxling/app/textfile"
	"foxling/assets/lang"
)

// Notice is what the player must be told of a file that could not be read, or was set aside.
// It stays in the folder until it is Seen. It holds ids, so that it can be told in any language.
type Notice struct {
	About     string `json:"about"` // a "damaged", "missing" or "unreadable" save, the "settings", or one of those below
	Fault     string `json:"fault,omitempty"`
	Key       string `json:"key,omitempty"`    // of the setting
	Detail    string `json:"detail,omitempty"` // the line, the value or the system's own words
	Recovered bool   `json:"recovered,omitempty"`
	File      string `json:"file,omitempty"`    // in the set-aside folder, with a game that the player may prefer
	Printed   bool   `json:"printed,omitempty"` // by a command, whose output nobody may have read
}

const (
	aboutArrival = "arrival" // the save was replaced from outside during play
	aboutClock   = "clock"   // a change of the wall clock has replaced the game by one from before
	faultEdited  = "edited"  // the settings were, during play
)

// Same reports whether two notices tell of the same thing.
func (n Notice) Same(other Notice) bool {
	n.Printed = other.Printed
	return n == other
}

// Summary is Words without the name of the File, for a notice that has one.
func (n Notice) Summary() (title, text string) {
	return lang.Say("repair." + n.About + ".title"), lang.Say("repair." + n.About + ".text")
}

// Words tells the notice to the player.
func (n Notice) Words() (title, text string) {
	if n.About == aboutArrival || n.About == aboutClock {
		if title, text = n.Summary(); n.File != "" {
			text += "\n" + lang.Say("repair.other_kept", lang.With{"File": filepath.Join(asideName, n.File)})
		}
		return title, text
	}
	if n.Fault == faultEdited {
		return lang.Say("repair.settings.title"), lang.Say("repair.settings.edited", lang.With{"Folder": asideName})
	}
	if n.About == "settings" {
		return lang.Say("repair.settings.title"), n.cause() + "\n" + lang.Say("repair.settings.kept", lang.With{"Folder": asideName})
	}
	text = lang.Say("repair." + n.About + ".egg")
	if n.Recovered {
		text = lang.Say("repair." + n.About + ".recovered")
	}
	if n.About != "missing" {
		text += "\n" + n.cause() + "\n" + lang.Say("repair.kept", lang.With{"Folder": asideName})
	}
	return lang.Say("repair.title"), text
}

func (n Notice) cause() string {
	const longest = 120
	detail := []rune(n.Detail)
	if len(detail) > longest {
		detail = append(detail[:longest], '…')
	}
	return lang.Say("repair.fault."+n.Fault, lang.With{"Key": n.Key, "Detail": string(detail)})
}

// Notices returns those that the player has yet to see, oldest first. The caller must not change
// them. It is cheap enough for every beat, and more can come at any time.
func (f *Folder) Notices() []Notice {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.unseen
}

// Seen ends a notice. It never waits for the disk.
func (f *Folder) Seen(n Notice) {
	f.changeNotices(func(unseen []Notice) []Notice { return slices.DeleteFunc(unseen, n.Same) })
}

// TakeUnprinted returns the notices that no command has printed yet. They stay until they are Seen.
func (f *Folder) TakeUnprinted() (fresh []Notice) {
	if !slices.ContainsFunc(f.Notices(), func(n Notice) bool { return !n.Printed }) {
		return nil
	}
	f.changeNotices(func(unseen []Notice) []Notice {
		for i, n := range unseen {
			if !n.Printed {
				fresh, unseen[i].Printed = append(fresh, n), true
			}
		}
		return unseen
	})
	return fresh
}

// addNotice replaces any other about the same, so that two computers that share a folder pile none up.
// It writes them at once, before the save that the notice explains. The caller holds diskMu.
func (f *Folder) addNotice(n Notice) {
	f.changeNotices(func(unseen []Notice) []Notice {
		return append(slices.DeleteFunc(unseen, func(other Notice) bool { return other.About == n.About && other.Fault == n.Fault }), n)
	})
	_ = writeWaiting(&f.nextNotices, f.disk.storeNotices) // or the writer tries again
}

func (f *Folder) changeNotices(change func(copied []Notice) []Notice) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.unseen = change(slices.Clone(f.unseen))
	f.nextNotices.Store(new(f.unseen))
	f.wake()
}

// mergeNotices adds notices to those that earlier launches left unseen, and returns them all.
func (d *disk) mergeNotices(fresh []Notice) (unseen []Notice) {
	text, _ := readUpTo(maxSmallFileSize, d.path(noticesName))
	_ = json.Unmarshal(text, &unseen) // a damaged list is not worth a notice of its own
	for _, n := range fresh {
		if !slices.ContainsFunc(unseen, n.Same) {
			unseen = append(unseen, n)
		}
	}
	if len(fresh) > 0 {
		_ = d.storeNotices(unseen) // this launch tells them anyway
	}
	return unseen
}

func (d *disk) storeNotices(unseen []Notice) error {
	if err := d.claim(); err != nil {
		return err
	}
	if len(unseen) == 0 {
		return os.RemoveAll(d.path(noticesName))
	}
	text, err := marshal(unseen)
	if err != nil {
		return err
	}
	return d.write(noticesName, text)
}

// encodingFault is the Fault and Detail for an error of textfile.Decode.
func encodingFault(err error) (fault, detail string) {
	line, _ := errors.AsType[textfile.NotTextError](err)
	return "encoding", strconv.Itoa(int(line))
}
