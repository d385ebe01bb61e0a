package app

import (
	"fyne.io/fyne/v2"

	"foxling/app/card"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
)

// mostDropped is how many files of one drop are read.
const mostDropped = 8

// dropApp makes windows that take the files which are dropped on them.
type dropApp struct {
	fyne.App
	dropped func(fyne.Position, []fyne.URI)
}

// NewWindow implements fyne.App.
func (a dropApp) NewWindow(title string) fyne.Window {
	w := a.App.NewWindow(title)
	w.SetOnDropped(a.dropped)
	return w
}

// drop is the files of one, once they have been read.
type drop struct {
	files   []droppedFile
	tooMany bool
	tell    func([]card.Answer)
}

type droppedFile struct {
	path  string
	fox   pet.Invitation
	fault error
}

// takingCards is the app for windows that answer a dropped card by tell.
func (w *windows) takingCards(tell func([]card.Answer)) fyne.App {
	return dropApp{w.app, func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 {
			go func() { w.drops <- readDrop(files, tell) }() // a file may be on a slow disk
		}
	}}
}

func readDrop(files []fyne.URI, tell func([]card.Answer)) drop {
	d := drop{tooMany: len(files) > mostDropped, tell: tell}
	for _, file := range files[:min(len(files), mostDropped)] {
		fox, err := card.Read(file.Path())
		d.files = append(d.files, droppedFile{file.Path(), fox, err})
	}
	return d
}

// followDrops answers one that has been read by now.
func (w *windows) followDrops() {
	select {
	case d := <-w.drops:
		w.answerDrop(d)
	default:
	}
}

func (w *windows) answerDrop(d drop) {
	var answers []card.Answer
	for _, file := range d.files {
		if file.fault != nil {
			answers = append(answers, card.Unread(file.path, file.fault))
		} else if guest, why := w.core.Invite(file.fox); why != "" {
			answers = append(answers, card.Refused(file.path, words.Refusal(why)))
		} else {
			answers = append(answers, card.Came(guest))
		}
	}
	if d.tooMany {
		answers = append(answers, card.Answer{Text: lang.Say("card.answer.too_many")})
	}
	d.tell(answers)
}

func (w *windows) answerInToy(answers []card.Answer) {
	if w.foxIsOut() { // it has gone out since the drop
		w.answerOnDesktop(answers)
		return
	}
	w.toy.ShowAnswers(answers)
}

func (w *windows) answerOnDesktop(answers []card.Answer) {
	if !w.anyoneIsOut() {
		w.answerInToy(answers)
		return
	}
	w.desktop.ShowAnswers(answers)
}

// answerInBook is also for a game's window, which has no pages, and may be the only one.
func (w *windows) answerInBook(answers []card.Answer) {
	w.openBook()
	w.book.ShowAnswers(answers)
}
