package card

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
)

// SlipWords names a slip and its place.
func SlipWords(s gene.Slip) string {
	group, character := s.Place()
	return lang.Say("card.slip."+string(s.Kind), lang.With{
		"Group": strconv.Itoa(group), "Character": strconv.Itoa(character), "Typed": strconv.Itoa(s.At), "All": strconv.Itoa(gene.CodeLength),
	})
}

// WhyNone says why a companion that is not alive has no card.
func WhyNone(companion pet.View) string {
	switch {
	case companion.Name == "":
		return lang.Say("card.none.nobody")
	case companion.State == pet.Dead:
		return lang.Say("card.none.dead")
	}
	return lang.Say("card.none.egg")
}

// Answer is what a window tells of a card or a code.
type Answer struct {
	Guest meadow.Portrait // has no name if nobody came
	File  string          // the name of one that brought nobody, or ""
	Text  string
}

// Came answers with the fox that has been invited.
func Came(guest meadow.Portrait) Answer {
	return Answer{Guest: guest, Text: lang.Say("card.answer.coming", lang.With{"Name": guest.Name})}
}

// Refused answers with why a file has brought nobody.
func Refused(path, why string) Answer {
	visible := func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return -1
	}
	return Answer{File: strings.Map(visible, filepath.Base(path)), Text: why}
}

// Unread is Refused for an error of Read. If that says to type the code, it adds where.
func Unread(path string, err error) Answer {
	if errors.Is(err, stripped) || errors.Is(err, converted) || errors.Is(err, damaged) {
		return Refused(path, lang.Sentences(err.Error(), lang.Say("card.answer.where")))
	}
	return Refused(path, err.Error())
}

// Title heads the answer.
func (a Answer) Title() string {
	if a.Guest.Name == "" {
		return lang.Say("card.answer.refused")
	}
	return lang.Say("card.answer.title")
}

// Cue is its sound.
func (a Answer) Cue() score.Cue {
	if a.Guest.Name == "" {
		return "toy/refuse"
	}
	return "family/keepsake"
}
