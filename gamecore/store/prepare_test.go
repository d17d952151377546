package store

import "testing"

func TestALateWriteDoesNotUndoANewerOne(t *testing.T) {
	files := Memory()
	s := New(files, func(p Problem) { t.Error(p) })
	late := s.Prepare("game", func() ([]byte, error) { return []byte("old"), nil })
	s.Save("game", func() ([]byte, error) { return []byte("new"), nil })
	late()
	if data, err := files.Read("game"); string(data) != "new" {
		t.Errorf("got %q, %v", data, err)
	}
}
