package instance

import (
	"cmp"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"foxling/app/core"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
)

// Buttons are by their names on the command line.
var Buttons = map[string]pet.Button{"left": pet.Left, "middle": pet.Middle, "right": pet.Right}

// Press presses buttons in turn, on the running toy or else on the save, and returns what to print.
func Press(dir string, pace pet.Pace, buttons []string, o core.Options) (string, error) {
	r := Request{Pace: pace, Press: strings.Join(buttons, " "), Reply: rand.Text(), Lang: lang.Current().Tag}
	folder, err := openOrHandOver(dir, r, nil)
	if err != nil {
		return "", err
	} else if folder == nil {
		return awaitReply(dir, r)
	}
	said := ""
	c, err := core.New(folder, o, time.Now())
	if err == nil {
		if len(folder.Game().Foxes) == 0 { // nothing has been shown yet
			c.Send(core.Show(pace))
		}
		answer := press(c, r)
		for _, n := range folder.TakeUnprinted() { // this player may never open a window
			_, text := n.Words()
			said += text + "\n"
		}
		said += answer
		c.Close()
	}
	return said, errors.Join(err, folder.Close())
}

// AnswerPress carries out a request to press, for the launch that has the folder.
func AnswerPress(c *core.Core, dir string, r Request) { reply(dir, r, press(c, r)) }

// press returns the status line, or why the fox first refused.
func press(c *core.Core, r Request) string {
	var buttons []pet.Button
	for name := range strings.FieldsSeq(r.Press) {
		if button, ok := Buttons[name]; ok {
			buttons = append(buttons, button)
		}
	}
	after, refusal := c.PressFor(r.Pace, buttons)
	defer lang.Use(lang.Current()) // the windows may speak another language than the terminal
	lang.Use(lang.Find(r.Lang))
	return cmp.Or(words.Refusal(refusal), words.Summary(after))
}
