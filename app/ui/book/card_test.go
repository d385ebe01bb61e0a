package book

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"foxling/app/card"
	"foxling/app/card/cardtest"
	"foxling/app/core"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
	"foxling/widgets/fittest"
	"foxling/widgets/input"
)

func atInvitation(t *testing.T) *reader {
	r := reading(t, pet.Companion, 0)
	r.paintTiny()
	r.TurnTo(Card)
	r.take("Invite")
	return r
}

func (r *reader) mustShow(words string) {
	r.t.Helper()
	if printed := r.printed(); !strings.Contains(strings.Join(strings.Fields(printed), " "), words) {
		r.t.Fatalf("%q is not in %q", words, printed)
	}
}

func TestATypedCodeHasItsSlipNamedAndOnceMendedInvitesItsFox(t *testing.T) {
	r := atInvitation(t)
	r.write("j287j xx9t6 et3fo")
	r.mustShow("15 of 25")
	r.keyInField(fyne.KeyReturn)
	r.mustShow("too short")
	r.write(" ct6et 3f15x")
	r.mustShow("5 of group 5")
	r.keyInField(fyne.KeyBackspace)
	r.write("d")
	r.keyInField(fyne.KeyReturn)
	r.write("Pip")
	r.keyInField(fyne.KeyReturn)
	r.mustShow("Pip is on the way")
	if friends := r.core.View().Family.Friends; len(friends) != 1 || friends[0].Name != "Pip" {
		t.Errorf("the friends are %+v", friends)
	}
	r.act(input.Back)
	r.mustShow("A card to send")
}

func TestAPastedCodeNeedsNoNameAndTheCompanionsOwnIsRefused(t *testing.T) {
	r := atInvitation(t)
	r.back()
	if r.take("Copy code"); fyne.CurrentApp().Clipboard().Content() != r.core.Fox().Code() {
		t.Errorf("the clipboard has %q", fyne.CurrentApp().Clipboard().Content())
	}
	r.take("Invite")
	r.take("Paste")
	r.take("Invite")
	r.mustShow("your own family")
	fyne.CurrentApp().Clipboard().SetContent(strings.Repeat("fox ", 1<<18))
	r.take("Paste")
	r.mustShow("far too long")
	fyne.CurrentApp().Clipboard().SetContent("Here is my fox: " + cardtest.Code(1).String() + "\n")
	r.take("Paste")
	if r.take("Invite"); len(r.core.View().Family.Friends) != 1 || r.core.View().Family.Friends[0].Name == "" {
		t.Errorf("the friends are %+v", r.core.View().Family.Friends)
	}
}

func TestThePagesOfCardsFitInEveryLanguage(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	r.paintTiny()
	_ = r.core.Do(core.Rename(cardtest.LongName))
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		check := fittest.NewReader(t, fittest.Page(fittest.Plate(30, -headroom, 860, headroom+570), widgets.SmallestText))
		show := func(p page) {
			r.chapter, r.open = Card, []*page{&p}
			r.draw()
			check.Read("card", fittest.PartsOf(r.holder, nil))
		}
		show(page{build: companionsCard, remark: "card.page.copied"})
		show(page{build: cardOf(meadow.Portrait{Name: cardtest.LongName, Stage: "kit"})})
		for _, typed := range []string{"", "J287J?", "J287J-XX9T6-ET3F0-TC6ET-3F15D", "J287J-XX9T6-ET3F0-11111-3F15D", "J287J-XX9T6-ET3F0-CT6ET-3F15D"} {
			show(page{build: (&invitation{code: field{text: typed}, name: field{refusal: "rename.fault.control"}}).print})
		}
		for _, a := range cardtest.Answers() {
			r.answers = []card.Answer{a}
			show(page{build: func(*sheet) {}})
		}
		r.answers = nil
	})
}
