// Package words turns message keys into Korean or English.
package words

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"sync"
	"text/template"

	"fyne.io/fyne/v2/lang"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"madang/resources/text"
)

// Language is a language's two-letter code.
type Language string

// The languages.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// SystemLanguage is Korean on a Korean device, and English on any other.
func SystemLanguage() Language {
	if strings.HasPrefix(lang.SystemLocale().String(), string(Korean)) {
		return Korean
	}
	return English
}

// Missing begins what Say returns for a key that has no message.
const Missing = "⟦"

// With holds the values for a message's {{.Name}} fields. They are never parsed.
type With map[string]string

// Book holds the messages of one language.
type Book struct {
	Language  Language
	localizer *i18n.Localizer
}

// books are read once each, on first use.
var books = map[Language]func() *Book{
	English: sync.OnceValue(func() *Book { return readBook(English) }),
	Korean:  sync.OnceValue(func() *Book { return readBook(Korean) }),
}

// Open returns one language's messages.
func Open(code Language) *Book { return books[code]() }

func readBook(code Language) *Book {
	tag := language.Make(string(code))
	bundle := i18n.NewBundle(tag)
	messages, err := text.Messages(string(code))
	if err != nil {
		panic(fmt.Sprintf("words: the embedded %s text is broken: %v", code, err))
	}
	for _, message := range messages {
		message.One = cmp.Or(message.One, message.Other) // "Player 1" needs no singular of its own
	}
	bundle.MustAddMessages(tag, messages...)
	return &Book{code, i18n.NewLocalizer(bundle, string(code))}
}

// Say returns a message.
func (b *Book) Say(key string, with ...With) string {
	return b.localize(&i18n.LocalizeConfig{MessageID: key}, with)
}

// Count returns a message about a number, which it has as {{.N}}, in the right plural form.
func (b *Book) Count(key string, n int, with ...With) string {
	return b.localize(&i18n.LocalizeConfig{MessageID: key, PluralCount: n}, append(with, With{"N": strconv.Itoa(n)}))
}

func (b *Book) localize(config *i18n.LocalizeConfig, with []With) string {
	values := With{}
	for _, more := range with {
		maps.Copy(values, more)
	}
	config.TemplateData = values
	config.Funcs = template.FuncMap{"josa": withParticle}
	said, err := b.localizer.Localize(config)
	if err != nil {
		return Missing + config.MessageID
	}
	return said
}
