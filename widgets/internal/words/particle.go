package words

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// ending is how a word ends when it is read out in Korean.
type ending int

const (
	unknown ending = iota
	vowel
	rieul
	consonant
)

// withParticle appends the form of a particle that fits a word, as in
// {{josa .Name "이/가"}}. The form that follows a consonant is given first.
func withParticle(word, forms string) string {
	afterConsonant, afterVowel, _ := strings.Cut(forms, "/")
	switch end := endingOf(word); {
	case end == unknown:
		return word + afterConsonant + "(" + afterVowel + ")"
	case end == vowel, end == rieul && afterVowel == "로":
		return word + afterVowel
	}
	return word + afterConsonant
}

func endingOf(word string) ending {
	letters := []rune(strings.TrimRightFunc(norm.NFC.String(word), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}))
	if len(letters) == 0 {
		return unknown
	}
	switch last := letters[len(letters)-1]; {
	case last >= '가' && last <= '힣':
		const finals, finalRieul = 28, 8
		final := (last - '가') % finals
		return pick(final == finalRieul, final != 0)
	case last >= 'ㄱ' && last <= 'ㅣ':
		return pick(last == 'ㄹ', last < 'ㅏ')
	case last >= '0' && last <= '9':
		return pick(strings.ContainsRune("178", last), strings.ContainsRune("036", last))
	case last >= 'A' && last <= 'Z' && (len(letters) == 1 || !unicode.IsLetter(letters[len(letters)-2])):
		return pick(last == 'L' || last == 'R', last == 'M' || last == 'N') // read by the letter's name
	case unicode.Is(unicode.Latin, last):
		return latinEnding(strings.ToLower(string(letters)))
	}
	return unknown
}

// latinEnding follows how English names are commonly written in Hangul.
func latinEnding(word string) ending {
	endsWith := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(s string) bool { return strings.HasSuffix(word, s) })
	}
	return pick(endsWith("l", "le"), endsWith("m", "n", "ng", "ne", "ck", "ic", "ik", "ok", "ob", "ip", "at", "et"))
}

func pick(isRieul, isConsonant bool) ending {
	switch {
	case isRieul:
		return rieul
	case isConsonant:
		return consonant
	}
	return vowel
}
