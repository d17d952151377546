package record

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/store"
)

func mustText(t testing.TB, game *climb) string {
	t.Helper()
	text, err := game.Text()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func wrapped(text string, width int, lineBreak string) string {
	return string(bytes.Join(slices.Collect(slices.Chunk([]byte(text), width)), []byte(lineBreak)))
}

func TestShortTextSurvivesTheTrip(t *testing.T) {
	text := mustText(t, sampleGame(t))
	if !regexp.MustCompile(`^[a-z0-9]+$`).MatchString(text) {
		t.Errorf("%s has a character that Markdown or an address could alter", text)
	}
	link := "https://example.org/madang/?lang=ko#" + text
	for _, arrived := range []string{
		text, link, "[" + link + "](" + link + ").", "**`" + text + "`**",
		strings.ToUpper(text), "M" + text[1:],
		"새해 복! Madang 1 zone, 10z0 {" + text + "and see you at 10",
		text + text, text[:40] + "\n" + text, text + "\n" + text[:40], text + "\n" + sample,
		text + " \xf0\x9f\x98", wrapped(text, 20, "-\u00ad\u200b"),
	} {
		checkOpens(t, arrived, sample)
	}
	for width := 1; width < len(link); width++ {
		checkOpens(t, "Look:\r\n> > "+wrapped(link, width, "\r\n> > ")+"\r\nBye", sample)
	}
}

func TestACutIsToldFromAChange(t *testing.T) {
	text := mustText(t, sampleGame(t))
	check := func(arrived string, want error) {
		t.Helper()
		if _, err := decode(arrived); !errors.Is(err, want) || !errors.Is(err, ErrBroken) {
			t.Errorf("%q: %v, want %v", arrived, err, want)
		}
	}
	for at := len(shortStart); at < len(text); at++ {
		check(text[:at], ErrCutShort)
		check(text[:at]+"… Read more"+strings.Repeat(" and more", 50), ErrCutShort)
	}
	for at := len(shortStart); at < len(text)-len(shortEnd); at++ {
		check(text[at:], ErrCutShort)
		check(text[:at]+text[at+1:], ErrChanged)
		// These differ in their highest bit, which even the last letter carries.
		other := map[bool]string{true: "z", false: "a"}[text[at] >= 'a' && text[at] < 'q']
		check(text[:at]+other+text[at+1:], ErrChanged)
	}
}

func TestShortTextIsRefusedWithItsCause(t *testing.T) {
	text, other := mustText(t, sampleGame(t)), mustText(t, sampleGame(t).Prefix(1))
	for arrived, want := range map[string]error{
		text + "\n" + other:                               ErrSeveralGames,
		sample + "\n" + other:                             ErrSeveralGames,
		strings.Replace(text, "madang1z", "madang2z", 1):  store.ErrNewer,
		strings.Replace(text, "madang1z", "madang10z", 1): store.ErrNewer,
		"https://example.org/madang/":                     ErrNotRecord,
	} {
		if _, err := decode(arrived); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", arrived, err, want)
		}
	}
}

func TestUnpackingIsBounded(t *testing.T) {
	for size, want := range map[int]error{MaxSize: nil, MaxSize + 1: ErrTooLarge} {
		var deflated bytes.Buffer
		writer, err := flate.NewWriter(&deflated, flate.BestSpeed)
		if err != nil {
			t.Fatal(err)
		}
		_, err = writer.Write([]byte(sample + strings.Repeat(" ", size-len(sample))))
		if err := errors.Join(err, writer.Close()); err != nil {
			t.Fatal(err)
		}
		body := binary.BigEndian.AppendUint32(deflated.Bytes(), crc32.ChecksumIEEE(deflated.Bytes()))
		if _, err := decode(shortStart + shortAlphabet.EncodeToString(body) + shortEnd); !errors.Is(err, want) {
			t.Errorf("%d bytes: %v, want %v", size, err, want)
		}
	}
}

func TestTheDictionaryNeverChanges(t *testing.T) {
	if sum := fmt.Sprintf("%x", sha256.Sum256(dictionary)); sum != "2a2366651ee79fec3b316d8c738c8df2fc7632d77098c3f4ee4d2e7e8d40382c" {
		t.Errorf("its sum is now %s, so text of version %s would be misread", sum, shortVersion)
	}
}

func FuzzPack(f *testing.F) {
	f.Add(sample)
	f.Add(mustText(f, sampleGame(f)))
	f.Fuzz(func(t *testing.T, text string) {
		if unpacked, err := Unpack(text); (err == nil) != (unpacked != nil) {
			t.Errorf("unpacked %q with %v", unpacked, err)
		}
		packed, err := Pack([]byte(text))
		if err != nil {
			return
		}
		if unpacked, err := Unpack(packed); err != nil || string(unpacked) != text {
			t.Errorf("came back as %q (%v)", unpacked, err)
		}
	})
}
