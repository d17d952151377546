package room

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/binary"
	"strings"
)

const (
	// codeLetters leave out 0, O, 1, I and L, which are misread.
	codeLetters = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
	codeLength  = 6
)

func newSeed() uint64 {
	var bytes [8]byte
	_, _ = rand.Read(bytes[:]) // it never fails
	return binary.LittleEndian.Uint64(bytes[:])
}

// newCode returns a code that begins with one of some letters.
func newCode(initials string) string {
	pick := func(letters string) byte { return letters[newSeed()%uint64(len(letters))] }
	code := []byte{pick(initials)}
	for len(code) < codeLength {
		code = append(code, pick(codeLetters))
	}
	return string(code)
}

func hasOnlyCodeLetters(text string) bool { return strings.Trim(text, codeLetters) == "" }

func isCode(text string) bool { return len(text) == codeLength && hasOnlyCodeLetters(text) }

func isSecret(given, secret string) bool {
	return secret != "" && subtle.ConstantTimeCompare([]byte(given), []byte(secret)) == 1
}
