package lang

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

func eachTranslation(t *testing.T, test func(*testing.T, *Language)) {
	for _, l := range Languages()[1:] {
		t.Run(l.Tag, func(t *testing.T) { test(t, l) })
	}
}

func formsOf(m *i18n.Message) map[plural.Form]string {
	forms := map[plural.Form]string{plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many, plural.Other: m.Other}
	maps.DeleteFunc(forms, func(_ plural.Form, text string) bool { return text == "" })
	return forms
}

var placeholder = regexp.MustCompile(`\{\{[^}]*\}*`)

func placeholdersIn(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestEachLanguageHasJustTheMessagesOfEnglish(t *testing.T) {
	eachTranslation(t, func(t *testing.T, l *Language) {
		own, all := l.messages(), english().messages()
		for id := range all {
			if own[id] == nil || own[id].Other == "" {
				t.Errorf("%s is missing", id)
			}
		}
		for id := range own {
			if all[id] == nil {
				t.Errorf("%s is not in English", id)
			}
		}
	})
}

func TestPlaceholdersAndPluralFormsAgree(t *testing.T) {
	const count = "{{.Count}}"
	eachTranslation(t, func(t *testing.T, l *Language) {
		numbers := map[plural.Form][]int{}
		for n := range 200 {
			form := plural.Cardinal.MatchPlural(language.Make(l.Tag), n, 0, 0, 0, 0)
			numbers[form] = append(numbers[form], n)
		}
		for id, m := range l.messages() {
			source := english().catalogue(id).messages[id]
			if source == nil {
				continue
			}
			forms, want := formsOf(m), placeholdersIn(source.Other)
			for form, text := range forms {
				got := placeholdersIn(text)
				if ns := numbers[form]; len(ns) > 0 && slices.Max(ns) == 1 && slices.Contains(want, count) {
					got = placeholdersIn(text + count) // a form that is just for one may spell it out
				}
				if !slices.Equal(got, want) {
					t.Errorf("%s has %v in %q, want %v", id, got, text, want)
				}
				if form != plural.Other && numbers[form] == nil {
					t.Errorf("%s has a form that no number takes: %q", id, text)
				}
			}
			for form, ns := range numbers {
				if forms[form] == "" && len(forms)+len(formsOf(source)) > 2 {
					t.Errorf("%s lacks the form for %d", id, ns[0])
				}
			}
		}
	})
}

func TestEachLanguagesClockTellsEveryHalfHourApart(t *testing.T) {
	defer Use(english())
	for _, l := range Languages() {
		Use(l)
		told := map[string]bool{}
		for at := time.Duration(0); at < 24*time.Hour; at += 30 * time.Minute {
			told[Clock(at)] = true
		}
		if len(told) != 48 || !strings.Contains(Clock(9*time.Hour+41*time.Minute), "41") {
			t.Errorf("%s tells %v", l.Tag, told)
		}
	}
}

func (l *Language) messages() map[string]*i18n.Message {
	all := map[string]*i18n.Message{}
	for _, part := range l.parts {
		maps.Copy(all, part().messages)
	}
	return all
}

func TestEveryMessageIsInTheFileThatIsReadForIt(t *testing.T) {
	for _, l := range Languages() {
		for id := range l.messages() {
			if l.catalogue(id).messages[id] == nil {
				t.Errorf("%s: %s is in the wrong file", l.Tag, id)
			}
		}
	}
}
