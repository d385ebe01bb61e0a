package lang

import (
	"cmp"
	"embed"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed */*.toml
var files embed.FS

// aboutFile is the one file of a language's folder that holds no messages.
const aboutFile = "language.toml"

// Language is a folder of the catalogue. The keys of its aboutFile are described in docs/making/languages.md.
type Language struct {
	Tag           string `toml:"-"` // the folder's name
	Name, English string // what it calls itself, and what English calls it
	Letter        string // one that only its own font has; "" if the toy's fonts serve it
	Foxes         []string
	WildFoxes     []string            `toml:"wild_foxes"`
	Monsters      map[string][]string // by kind
	Challengers   []string

	Clock, AM, PM string
	Unspaced      bool // no space stands between sentences

	parts map[string]func() catalogue // by a key of largeTables, and "" for all other messages
}

type catalogue struct {
	localizer *i18n.Localizer
	messages  map[string]*i18n.Message
}

// Languages returns them all, English first.
func Languages() []*Language { return languages() }

var languages = sync.OnceValue(func() []*Language {
	all := []*Language{english()}
	folders, _ := files.ReadDir(".")
	for _, folder := range folders {
		if folder.Name() != english().Tag {
			all = append(all, read(folder.Name()))
		}
	}
	return all
})

var english = sync.OnceValue(func() *Language { return read("en") })

func read(tag string) *Language {
	l := &Language{Tag: tag, parts: map[string]func() catalogue{"": sync.OnceValue(func() catalogue { return readMessages(tag, otherFiles(tag)...) })}}
	for table, file := range largeTables {
		l.parts[table] = sync.OnceValue(func() catalogue { return readMessages(tag, file) })
	}
	if _, err := toml.DecodeFS(files, path.Join(tag, aboutFile), l); err != nil {
		panic(fmt.Sprintf("lang: %s: %v", tag, err))
	}
	return l
}

// largeTables each have a file to themselves, which is not read until one of its messages is needed. That makes a launch quicker.
var largeTables = map[string]string{
	"story": "stories.toml", "meeting": "meetings.toml", "says": "sayings.toml", "visitor": "visitors.toml", "wish": "wishes.toml",
}

func otherFiles(tag string) (names []string) {
	all, _ := files.ReadDir(tag)
	for _, file := range all {
		if name := file.Name(); name != aboutFile && !slices.Contains(slices.Collect(maps.Values(largeTables)), name) {
			names = append(names, name)
		}
	}
	return names
}

// catalogue is the part that would have a message.
func (l *Language) catalogue(id string) catalogue {
	table, _, _ := strings.Cut(id, ".")
	if part, large := l.parts[table]; large {
		return part()
	}
	return l.parts[""]()
}

func readMessages(tag string, names ...string) catalogue {
	bundle, messages := i18n.NewBundle(language.MustParse(tag)), map[string]*i18n.Message{}
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	for _, name := range names {
		text, _ := files.ReadFile(path.Join(tag, name))
		file, err := bundle.ParseMessageFileBytes(text, tag+".toml")
		if err != nil {
			panic(fmt.Sprintf("lang: %s/%s: %v", tag, name, err))
		}
		for _, message := range file.Messages {
			messages[message.ID] = message
		}
	}
	return catalogue{i18n.NewLocalizer(bundle, tag), messages}
}

// Lookup returns the language of a locale as systems and people write it, such as de_AT, pt-br or zh_CN.UTF-8.
func Lookup(locale string) (*Language, bool) {
	base := func(locale string) string {
		locale, _, _ = strings.Cut(strings.NewReplacer(".", "-", "_", "-", "@", "-").Replace(strings.TrimSpace(locale)), "-")
		return language.Make(locale).String()
	}
	if base(locale) == english().Tag { // so that the others need not be read
		return english(), true
	}
	for _, l := range languages() {
		if base(l.Tag) == base(locale) {
			return l, true
		}
	}
	return nil, false
}

// Find returns the language of the first locale that has one, or else English.
func Find(locales ...string) *Language {
	for _, locale := range locales {
		if l, ok := Lookup(locale); ok {
			return l
		}
	}
	return english()
}

var inUse atomic.Pointer[Language]

// Use has everything said in a language from now on.
func Use(l *Language) { inUse.Store(l) }

// Current is the language in use, at first English.
func Current() *Language { return cmp.Or(inUse.Load(), english()) }

// Clock tells a time of day.
func Clock(afterMidnight time.Duration) string {
	l := Current()
	return strings.NewReplacer("AM", l.AM, "PM", l.PM).Replace(time.Time{}.Add(afterMidnight).Format(l.Clock))
}

// Sentences sets whole sentences one after another.
func Sentences(all ...string) string {
	if Current().Unspaced {
		return strings.Join(all, "")
	}
	return strings.Join(all, " ")
}
