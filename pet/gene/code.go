package gene

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A code is 25 digits of base 29: format and stage, coat, trait, three for the tag, sixteen for the genes, and three checks.
// docs/making/family.md has the format, which never changes.
const (
	// alphabet leaves out the letters that look like another character.
	alphabet = "0123456789ACDEFGHJKMNPQRTVWXY"
	base     = 29
	checks   = 3
	group    = 5

	// CodeLength is how many characters a code has, without its hyphens.
	CodeLength = 25

	// mostTyped is the length in bytes past which a text is not looked at.
	mostTyped = 1000
)

// The numbers of stages and coats in a code. Coats may be added at the end.
var (
	codeStages = []string{"kit", "young", "grown", "elder"}
	codeCoats  = []string{"", "golden", "arctic", "silver", "ember", "red", "tide", "dusk", "moss", "shadow"}
)

// lookAlikes gives the character that is meant by one that the alphabet lacks. The last are Cyrillic and Greek.
var lookAlikes = strings.NewReplacer(
	"O", "0", "I", "1", "L", "1", "|", "1", "Z", "2", "S", "5", "B", "8", "U", "V",
	"О", "0", "І", "1", "З", "3", "В", "8", "А", "A", "С", "C", "Е", "E", "Н", "H", "К", "K", "М", "M", "Р", "P", "Т", "T", "Х", "X", "У", "Y",
	"Ο", "0", "Ι", "1", "Ζ", "2", "Β", "8", "Α", "A", "Ε", "E", "Η", "H", "Κ", "K", "Μ", "M", "Ν", "N", "Ρ", "P", "Τ", "T", "Χ", "X", "Υ", "Y",
)

// Code is all that a card says of a fox but its name.
type Code struct {
	Stage       string
	Coat, Trait string // "" for none, and for one that this build does not know
	Genes       Genome
}

// String is the code as it is printed, in groups with hyphens between.
func (c Code) String() string {
	number := func(among []string, id string) byte { return byte(max(slices.Index(among, id), 0)) }
	digits := []byte{number(codeStages, c.Stage), number(codeCoats, c.Coat), number(codeCoats, c.Trait)}
	var text []byte
	for i, d := range withChecks(append(digits, c.Genes.digits()...)) {
		if i > 0 && i%group == 0 {
			text = append(text, '-')
		}
		text = append(text, alphabet[(int(d)+offset(i))%base])
	}
	return string(text)
}

// offset is added to the digit at a place, so that a plain fox's code is not a row of noughts to be counted.
func offset(place int) int { return (15 + 11*place) % base }

// sums weigh each digit by 1, by its place from 1, and by the square of that. In a code, all three are 0.
func sums(digits []byte) (s [checks]int) {
	for i, d := range digits {
		x := i + 1
		s = [...]int{(s[0] + int(d)) % base, (s[1] + x*int(d)) % base, (s[2] + x*x*int(d)) % base}
	}
	return s
}

// withChecks appends the three digits that bring the sums to 0.
func withChecks(digits []byte) []byte {
	const p, q, r, half = CodeLength - 2, CodeLength - 1, CodeLength, (base + 1) / 2 // their places, and 1/2 in this base
	s := sums(digits)
	others := func(a, b int) int { return s[2] - (a+b)*s[1] + a*b*s[0] } // nothing at the places a and b counts
	for _, d := range [...]int{-half * others(q, r), others(p, r), -half * others(p, q)} {
		digits = append(digits, byte(inBase(d)))
	}
	return digits
}

func inBase(n int) int { return (n%base + base) % base }

// SlipKind is what is wrong with a code. It is the last part of a message's id.
type SlipKind string

// The kinds of slip.
const (
	Empty     SlipKind = "empty"
	NoCode    SlipKind = "no_code"  // the text is far too long
	Stranger  SlipKind = "stranger" // the character At is none that a code has
	TooShort  SlipKind = "short"    // it has only At characters
	TooLong   SlipKind = "long"     // it has At characters
	Mistyped  SlipKind = "mistyped" // the character At is wrong
	Swapped   SlipKind = "swapped"  // the character At has changed places with the next
	Garbled   SlipKind = "garbled"  // more than one character is wrong
	FromLater SlipKind = "later"    // it is sound, but in a format that this build does not know
)

// Slip is why a text is no code. At counts from 1, without hyphens and spaces.
type Slip struct {
	Kind SlipKind
	At   int
}

func (s Slip) Error() string { return fmt.Sprintf("not a code: %s, at %d", s.Kind, s.At) }

// Place is At as the group, and the character within that, both from 1.
func (s Slip) Place() (inGroup, character int) { return (s.At-1)/group + 1, (s.At-1)%group + 1 }

// Parse reads a code as it was typed or pasted. Case, width, spaces, dashes, quotation marks and look-alike
// letters do not matter. The error is a Slip. Any three wrong characters are caught.
func Parse(typed string) (Code, error) {
	if len(typed) > mostTyped {
		return Code{}, Slip{Kind: NoCode}
	}
	var digits []byte
	for _, r := range lookAlikes.Replace(strings.ToUpper(norm.NFKC.String(typed))) {
		switch d := strings.IndexRune(alphabet, r); {
		case d >= 0:
			digits = append(digits, byte(inBase(d-offset(len(digits)))))
		case !spacing(r):
			return Code{}, Slip{Stranger, len(digits) + 1}
		}
	}
	switch n := len(digits); {
	case n == 0:
		return Code{}, Slip{Kind: Empty}
	case n < CodeLength:
		return Code{}, Slip{TooShort, n}
	case n > CodeLength:
		return Code{}, Slip{TooLong, n}
	case sums(digits) != [checks]int{}:
		return Code{}, findSlip(digits)
	case int(digits[0]) >= len(codeStages):
		return Code{}, Slip{Kind: FromLater}
	}
	coat := func(d byte) string {
		if int(d) < len(codeCoats) {
			return codeCoats[d]
		}
		return ""
	}
	return Code{Stage: codeStages[digits[0]], Coat: coat(digits[1]), Trait: coat(digits[2]), Genes: genomeOf(digits[3 : CodeLength-checks])}, nil
}

var hyphenated = regexp.MustCompile(`[0-9A-Za-z]+(-[0-9A-Za-z]+)+`)

// ParseMessage is Parse for a text that may also have other words round one code as it is printed.
func ParseMessage(pasted string) (Code, error) {
	const printedLength = CodeLength + CodeLength/group - 1
	code, err := Parse(pasted)
	if err == nil || len(pasted) > mostTyped {
		return code, err
	}
	printed := slices.DeleteFunc(hyphenated.FindAllString(pasted, -1), func(word string) bool {
		return len(word) != printedLength || strings.Count(word, "-") != printedLength-CodeLength
	})
	if len(printed) != 1 {
		return code, err
	}
	return Parse(printed[0])
}

// spacing holds for what people and chat programs put between and around the characters.
func spacing(r rune) bool {
	const japaneseStop, japaneseHyphen = 0x3002, 0x30FC // what those keys type under an input method
	return unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Dash, unicode.Quotation_Mark) ||
		strings.ContainsRune("_`*.,", r) || r == japaneseStop || r == japaneseHyphen
}

// findSlip names the one change that would make digits a code.
func findSlip(digits []byte) Slip {
	s := sums(digits)
	for x := 1; x <= CodeLength; x++ {
		if s[1] == x*s[0]%base && s[2] == x*s[1]%base {
			return Slip{Mistyped, x}
		}
	}
	for i := range CodeLength - 1 {
		other, step := slices.Clone(digits), offset(i+1)-offset(i)
		other[i], other[i+1] = byte(inBase(int(digits[i+1])+step)), byte(inBase(int(digits[i])-step))
		if sums(other) == [checks]int{} {
			return Slip{Swapped, i + 1}
		}
	}
	return Slip{Kind: Garbled}
}
