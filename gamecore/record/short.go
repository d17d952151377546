package record

import (
	"bytes"
	"cmp"
	"compress/flate"
	_ "embed" // for the dictionary
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"madang/gamecore/store"
)

// Short text is shortStart, the deflated JSON and its check in base 32, and
// shortEnd. It has only letters and digits, which no chat or address alters, so
// its reader can skip every other character. Base 32 has no 0 or 1, so neither
// mark occurs between the two.
const (
	shortVersion = "1"
	shortStart   = "madang" + shortVersion + "z"
	shortEnd     = "0z0"
)

var (
	anyShortStart = regexp.MustCompile(`madang([1-9][0-9]?)z`)
	shortAlphabet = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

	// dictionary is what records commonly say. It is part of the format: a change needs a new shortVersion.
	//go:embed dictionary.txt
	dictionary []byte
)

// Text returns the game as short text for a chat or a link, which Decode reads.
func (r *Record[O, S, M]) Text() (string, error) {
	if len(r.moves) > r.options.MostMoves() {
		return "", r.limitError()
	}
	encoded, err := r.Encode()
	if err != nil {
		return "", err
	}
	return Pack(encoded)
}

// Pack turns an encoded record into short text.
func Pack(encoded []byte) (string, error) {
	if len(encoded) > MaxSize {
		return "", ErrTooLarge
	}
	var deflated bytes.Buffer
	writer, err := flate.NewWriterDict(&deflated, flate.BestCompression, dictionary)
	if err != nil {
		return "", err
	}
	_, err = writer.Write(encoded)
	if err := errors.Join(err, writer.Close()); err != nil {
		return "", err
	}
	body := binary.BigEndian.AppendUint32(deflated.Bytes(), crc32.ChecksumIEEE(deflated.Bytes()))
	text := shortStart + shortAlphabet.EncodeToString(body) + shortEnd
	if len(text) > MaxSize {
		return "", ErrTooLarge
	}
	return text, nil
}

// Unpack returns exactly the bytes that Pack was given. It repairs nothing.
func Unpack(text string) ([]byte, error) {
	start := anyShortStart.FindStringSubmatch(text)
	switch {
	case start == nil || !strings.HasPrefix(text, start[0]):
		return nil, ErrNotRecord
	case start[1] != shortVersion:
		return nil, store.ErrNewer
	case !strings.HasSuffix(text[len(shortStart):], shortEnd):
		return nil, ErrCutShort
	}
	body, err := shortAlphabet.DecodeString(text[len(shortStart) : len(text)-len(shortEnd)])
	if err != nil || len(body) < crc32.Size {
		return nil, ErrChanged
	}
	deflated, check := body[:len(body)-crc32.Size], body[len(body)-crc32.Size:]
	if crc32.ChecksumIEEE(deflated) != binary.BigEndian.Uint32(check) {
		return nil, ErrChanged
	}
	encoded, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(bytes.NewReader(deflated), dictionary), MaxSize+1))
	switch {
	case err != nil:
		return nil, ErrChanged
	case len(encoded) > MaxSize:
		return nil, ErrTooLarge
	}
	return encoded, nil
}

// findShort returns the records of the short texts in a text, or what broke one, or neither.
func findShort(text string) ([][]byte, error) {
	var records [][]byte
	var refusal error
	candidates := shortTextsIn(lettersOf(text))
	if len(candidates) == 0 && strings.HasSuffix(strings.TrimSpace(text), shortEnd) {
		return nil, ErrCutShort // at its start
	}
	for _, candidate := range candidates {
		encoded, err := Unpack(candidate)
		if err == nil {
			records = append(records, encoded)
		}
		refusal = cmp.Or(refusal, err)
		if len(records) > 1 || errors.Is(err, ErrTooLarge) {
			break // enough to refuse the text, which bounds what is inflated
		}
	}
	return records, refusal
}

// shortTextsIn returns each distinct short text, whole or not.
func shortTextsIn(letters string) []string {
	const most = 100
	var texts []string
	for len(texts) < most {
		head, rest, ended := strings.Cut(letters, shortEnd)
		if ended {
			head += shortEnd
		}
		// A cut text may run into a whole one, whose start is then the last.
		start := strings.LastIndex(head, shortStart)
		if other := anyShortStart.FindStringIndex(head); start < 0 && other != nil {
			start = other[0]
		}
		if start >= 0 && !slices.Contains(texts, head[start:]) {
			texts = append(texts, head[start:])
		}
		if !ended {
			break
		}
		letters = rest
	}
	return texts
}

// lettersOf keeps only ASCII letters and digits, in lower case.
func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
}
