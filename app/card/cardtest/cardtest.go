// Package cardtest has cards, and the answers to them, for tests.
package cardtest

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"foxling/app/card"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
)

// LongName has the most characters that a name may.
const LongName = "Sir Reginald Fluffington"

// Code is that of a grown wild fox. Each seed gives another.
func Code(seed uint64) gene.Code {
	return gene.Code{Stage: "grown", Coat: "dusk", Genes: pet.DefaultTuning().Companion.Genes.Wild(rand.New(rand.NewPCG(seed, 7)), "")}
}

// File writes a card of one pixel, and returns where.
func File(t testing.TB, code gene.Code, name string) string {
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1)))
	path := filepath.Join(t.TempDir(), "a card.png")
	if err := os.WriteFile(path, card.Sign(picture.Bytes(), code.String(), name), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Answers has those with the most words, in the language in force.
func Answers() []card.Answer {
	all := []card.Answer{card.Came(meadow.Portrait{Name: LongName, Stage: "grown", Genes: Code(1).Genes}), card.Refused("card.png", words.Refusal(pet.NoMeadow))}
	for _, id := range []string{"answer.too_many", "fault.stripped", "fault.converted", "fault.damaged"} {
		all = append(all, card.Refused("Foxling card of Maple.png", lang.Sentences(lang.Say("card."+id), lang.Say("card.answer.where"))))
	}
	return all
}
