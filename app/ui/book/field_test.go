package book

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"foxling/pet"
)

// write types into whatever field has the keyboard.
func (r *reader) write(text string) {
	r.t.Helper()
	to := r.window.Canvas().Focused()
	if to == nil {
		r.t.Fatalf("no field has the keyboard among %q", r.printed())
	}
	test.Type(to, text)
}

func (r *reader) keyInField(key fyne.KeyName) {
	r.window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key})
}

func TestAFieldKeepsItsTextAndTheKeyboardUntilItsNameIsTakenOrItIsLeft(t *testing.T) {
	r, f, got := reading(t, pet.Companion, 0), &field{text: "Old", eager: true}, ""
	r.push(func(s *sheet) { s.nameField(box{500, 200, 300, fieldHeight}, f, func(name string) { got = name }) })
	r.write(" ")
	if r.keyInField(fyne.KeyReturn); got != "" || !strings.Contains(r.printed(), "at least one") {
		t.Fatalf("a blank name gave %q and %q", got, r.printed())
	}
	r.write("Ki")
	r.printer = newPrinter(r.window.Canvas(), 0.5)
	r.draw()
	r.keyInField(fyne.KeyEnd)
	r.write("t 2 ")
	if r.keyInField(fyne.KeyEscape); r.window.Canvas().Focused() != nil || len(r.open) != 2 {
		t.Fatal("Esc did not leave the field, or left the page too")
	}
	r.keyDown(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if r.keyInField(fyne.KeyReturn); got != "Kit 2" {
		t.Errorf("the name is %q", got)
	}
	r.sheet.current().Take()
	if r.back(); r.window.Canvas().Focused() != nil {
		t.Error("a field that is gone has the keyboard")
	}
}
