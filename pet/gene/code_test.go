package gene

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var anyCode = rapid.Custom(func(t *rapid.T) Code {
	coat := rapid.SampledFrom(codeCoats)
	return Code{rapid.SampledFrom(codeStages).Draw(t, "stage"), coat.Draw(t, "coat"), coat.Draw(t, "trait"), anyGenome.Draw(t, "genes")}
})

func slipIn(typed string) Slip {
	_, err := Parse(typed)
	slip, _ := errors.AsType[Slip](err)
	return slip
}

func TestAnyFoxSurvivesTheTripThroughItsCodeAndItsSave(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fox := anyCode.Draw(t, "fox")
		if back, err := Parse(fox.String()); back != fox || err != nil || len(fox.String()) > 40 {
			t.Fatalf("%s came back as %+v, %v", fox, back, err)
		}
		var saved Genome
		if text, _ := fox.Genes.MarshalText(); saved.UnmarshalText(text) != nil || saved != fox.Genes {
			t.Fatalf("%s was saved as %v", text, saved)
		}
	})
}

func TestEverySlipOfOneCharacterIsCaughtAndNamed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		code := strings.ReplaceAll(anyCode.Draw(t, "fox").String(), "-", "")
		want := func(typed string, slip Slip) {
			if got := slipIn(typed); typed != code && got != slip {
				t.Fatalf("%s for %s: %+v, want %+v", typed, code, got, slip)
			}
		}
		for i := range code {
			for _, c := range alphabet {
				want(code[:i]+string(c)+code[i+1:], Slip{Mistyped, i + 1})
			}
			want(code[:i]+"?"+code[i+1:], Slip{Stranger, i + 1})
			want(code[:i]+code[i+1:], Slip{TooShort, CodeLength - 1})
			want(code[:i+1]+code[i:], Slip{TooLong, CodeLength + 1})
			if i > 0 {
				want(code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:], Slip{Swapped, i})
			}
		}
	})
}

func TestTwoOrThreeWrongCharactersNeverMakeAnotherFox(t *testing.T) {
	code, roll := strings.ReplaceAll(Code{Stage: "kit"}.String(), "-", ""), seeded(1)
	for range 50_000 {
		typed := []byte(code)
		for range 3 {
			typed[roll.IntN(len(typed))] = alphabet[roll.IntN(base)]
		}
		if string(typed) != code && slipIn(string(typed)) == (Slip{}) {
			t.Fatalf("%s passes for %s", typed, code)
		}
	}
}

func TestACodeReadsTheSameHoweverItIsTypedOrPasted(t *testing.T) {
	wide := func(r rune) rune { return r - '!' + '！' }
	rapid.Check(t, func(t *rapid.T) {
		fox := anyCode.Draw(t, "fox")
		code := fox.String()
		for _, typed := range []string{
			strings.ToLower(code), strings.ReplaceAll(code, "-", ""), " \t" + strings.ReplaceAll(code, "-", " ") + "\r\n", strings.Map(wide, code),
			strings.ReplaceAll(code, "-", " – "), strings.ReplaceAll(code, "-", "\u2011\u200b"), strings.ReplaceAll(code, "-", "\u00a0"),
			"`" + code + "`", "“" + code + "”.", "\ufeff**" + code + "**",
			strings.NewReplacer("0", "O", "1", "I", "2", "Z", "5", "S", "8", "B", "V", "U").Replace(code),
			strings.NewReplacer("0", "o", "1", "l", "A", "а", "C", "с", "X", "Х", "H", "Η").Replace(code),
		} {
			if got, err := Parse(typed); got != fox || err != nil {
				t.Fatalf("%q for %s: %v", typed, code, err)
			}
		}
	})
}

func TestOneCodeIsFoundAmongTheWordsOfAMessage(t *testing.T) {
	const code = "J287J-XX9T6-ET3F0-CT6ET-3F15D"
	for pasted, want := range map[string]error{
		"[12:03] Mary-Jo: here is my fox! " + code + " :)": nil,
		"我的狐狸" + strings.ToLower(code) + "！":               nil,
		"mine: " + strings.Replace(code, "5D", "6D", 1):    Slip{Mistyped, 24},
		code + "-A":       Slip{TooLong, 26},
		code + " " + code: Slip{TooLong, 50},
		"J?" + code[2:]:   Slip{Stranger, 2},
	} {
		if fox, err := ParseMessage(pasted); !errors.Is(err, want) || err == nil && fox.String() != code {
			t.Errorf("%q is %s, %v; want %v", pasted, fox, err, want)
		}
	}
}

func TestWhatIsNoCodeIsToldApart(t *testing.T) {
	var later []byte
	for i, d := range withChecks(append([]byte{byte(len(codeStages))}, make([]byte, CodeLength-checks-1)...)) {
		later = append(later, alphabet[(int(d)+offset(i))%base])
	}
	for typed, want := range map[string]SlipKind{"- -": Empty, strings.Repeat("A", 1<<20): NoCode, strings.Repeat("A", CodeLength): Garbled, string(later): FromLater, "\xff": Stranger} {
		if got := slipIn(typed); got.Kind != want {
			t.Errorf("%.30q: %+v, want %s", typed, got, want)
		}
	}
	if inGroup, character := (Slip{At: 11}).Place(); inGroup != 3 || character != 1 {
		t.Errorf("the eleventh is number %d of group %d", character, inGroup)
	}
}

// The file is never written anew: add to it.
func TestTheCodesOfEveryReleaseStillBringTheSameFox(t *testing.T) {
	var foxes []struct {
		Code, Stage, Coat, Trait string
		Shows, Hides             string
	}
	if text, err := os.ReadFile("testdata/codes.json"); err != nil || json.Unmarshal(text, &foxes) != nil || len(foxes) == 0 {
		t.Fatal("the codes are unreadable", err)
	}
	keys := func(variants []Variant) string {
		var all []string
		for _, v := range variants {
			all = append(all, v.Key())
		}
		return strings.Join(all, " ")
	}
	for _, want := range foxes {
		c, err := Parse(want.Code)
		got := want
		got.Stage, got.Coat, got.Trait, got.Shows, got.Hides = c.Stage, c.Coat, c.Trait, keys(c.Genes.Traits()), keys(c.Genes.Hidden())
		if err != nil || got != want {
			t.Errorf("%+v, %v; want %+v", got, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{Code{Stage: "elder", Coat: "tide", Genes: chances.Wild(seeded(1), "")}.String(), "", "ＡＢＣ-ß", "\x00\u202e"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		fox, err := Parse(typed)
		if _, named := errors.AsType[Slip](err); err != nil {
			if !named {
				t.Fatal(err)
			}
			return
		}
		if again, err := Parse(fox.String()); again != fox || err != nil || len(fox.Genes.Traits()) > int(Count) {
			t.Fatalf("%q is %+v, and then %+v, %v", typed, fox, again, err)
		}
	})
}
