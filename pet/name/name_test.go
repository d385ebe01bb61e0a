package name

import (
	"errors"
	"strings"
	"testing"
)

const family = "👩\u200d👩\u200d👧\u200d👦"

func TestANameMayBeInAnyScript(t *testing.T) {
	for _, name := range []string{
		"X", "Mr Fox", "Лисичка", "きつね", "लोमड़ी", "שועל\u200f", "روباه\u200cها", "🦊", "🇳🇴", "<b>$(%s)</b>",
		strings.Repeat("a", 24), strings.Repeat("e\u0301", 24), strings.Repeat(family, 24),
	} {
		if got, err := Clean(name); got != name || err != nil {
			t.Errorf("Clean(%q) = %q, %v", name, got, err)
		}
	}
}

func TestSpacesAroundANameAreDropped(t *testing.T) {
	for _, typed := range []string{" Pip ", "\tPip\r\n", "\u3000Pip\u00a0", strings.Repeat(" ", 1<<20) + "Pip"} {
		if got, err := Clean(typed); got != "Pip" || err != nil {
			t.Errorf("Clean(%.20q) = %.20q, %v", typed, got, err)
		}
	}
}

func TestABadNameIsRefusedWithItsReason(t *testing.T) {
	for want, names := range map[reason][]string{
		errEmpty:      {"", "   ", "\u200b", "\u200d \u200d", "\u3164", "\u2800", "\ufe0f", "\u0301"},
		errTooLong:    {strings.Repeat("a", 25), strings.Repeat(family, 25), strings.Repeat("a", 1<<20)},
		errUnreadable: {"Pip\xff", "\xc3"},
		errControl:    {"a\nb", "a\tb", "a\x00", "\x1b[31mPip", "a\u0085b", "a\u2028b", "\u202ePip", "\u2067Pip"},
		errMarks:      {"a" + strings.Repeat("\u0301", 100)},
	} {
		for _, name := range names {
			if got, err := Clean(name); got != "" || !errors.Is(err, want) {
				t.Errorf("Clean(%.30q) = %.30q, %v; want %q", name, got, err, want)
			}
		}
	}
}

func BenchmarkAPastedMegabyte(b *testing.B) {
	for kind, character := range map[string]string{"letters": "a", "spaces": " "} {
		pasted := strings.Repeat(character, 1<<20)
		b.Run(kind, func(b *testing.B) {
			for b.Loop() {
				_, _ = Clean(pasted)
			}
		})
	}
}
