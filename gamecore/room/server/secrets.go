package server

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/binary"

	"madang/gamecore/room"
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
	for len(code) < room.CodeLength {
		code = append(code, pick(room.CodeLetters))
	}
	return string(code)
}

func isSecret(given, secret string) bool {
	return secret != "" && subtle.ConstantTimeCompare([]byte(given), []byte(secret)) == 1
}
