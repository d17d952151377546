package screen

import "madang/gamecore/record"

// Shared is a record of any game, in the two forms in which it travels.
type Shared interface {
	Encode() ([]byte, error)
	Text() (string, error)
}

// Origin is where an encoded record comes from.
type Origin int

// The origins.
const (
	Brought Origin = iota // by a player, perhaps through a chat that mangled it
	Stored                // by the app itself
)

// Replay decodes a record, and returns the screen that show makes of it.
func Replay[O record.Options[S], S record.State[S, M], M record.Move](
	encoded []byte, origin Origin, show func(*record.Record[O, S, M]) Screen,
) (Screen, error) {
	decode := record.Decode[O, S, M]
	if origin == Stored {
		decode = record.DecodeStored[O, S, M]
	}
	game, err := decode(encoded)
	if err != nil {
		return nil, err
	}
	return show(game), nil
}

// ShareItem returns the menu item that shares a record.
func ShareItem[O record.Options[S], S record.State[S, M], M record.Move](
	env *Env, game func() *record.Record[O, S, M],
) MenuItem {
	return MenuItem{env.Say("share.title"), func() { env.Share(game().Options().Game(), game()) }}
}
