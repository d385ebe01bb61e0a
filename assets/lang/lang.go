// Package lang is the catalogue of all that a player reads. A message's id is
// its dotted key in the TOML files of its language's folder.
package lang

import (
	"maps"
	"strconv"
	"sync/atomic"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// With fills a message's placeholders, such as {{.Name}}. Values stay plain text.
type With map[string]string

// padSuffix ends the id of a message's wording for a gamepad.
const padSuffix = "_pad"

var forPad atomic.Bool

// WordForPad has every message that has a wording for a gamepad said in that, or no longer.
func WordForPad(on bool) { forPad.Store(on) }

// WordedForPad reports what WordForPad last set. A screen that keeps words redraws them when it changes.
func WordedForPad() bool { return forPad.Load() }

// Has reports whether there is a message with that id. Ask it of an id that comes from a save.
func Has(id string) bool {
	return Current().catalogue(id).messages[id] != nil || english().catalogue(id).messages[id] != nil
}

// Say returns a message, or "" if there is none with that id.
func Say(id string, with ...With) string {
	return localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: merged(with)})
}

// Count returns the plural form of a message that suits n, which fills {{.Count}}.
func Count(id string, n int, with ...With) string {
	values := merged(append([]With{{"Count": strconv.Itoa(n)}}, with...))
	return localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: n, TemplateData: values})
}

func merged(all []With) With {
	values := With{}
	for _, with := range all {
		maps.Copy(values, with)
	}
	return values
}

func localize(config *i18n.LocalizeConfig) string {
	if WordedForPad() && Has(config.MessageID+padSuffix) {
		config.MessageID += padSuffix
	}
	said := Current().catalogue(config.MessageID)
	if said.messages[config.MessageID] == nil {
		said = english().catalogue(config.MessageID)
	}
	text, _ := said.localizer.Localize(config) // a test finds the ids that are missing
	return text
}
