package record

import "encoding"

// Word returns a legal move as text.
func Word[M Move](move M) string {
	text, _ := move.MarshalText() // a legal move has a text
	return string(text)
}

// Words returns legal moves as text, one for one.
func Words[M Move](moves []M) []string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = Word(move)
	}
	return words
}

// ParseMove reads what Word writes.
func ParseMove[M Move](word string) (M, error) {
	var move M
	err := any(&move).(encoding.TextUnmarshaler).UnmarshalText([]byte(word))
	return move, err
}
