package server

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"madang/gamecore/room"
)

const (
	// cheerPause is the least time between one person's cheers.
	cheerPause = 2 * time.Second
	// mostCheers is how many a room takes in that time, and tells of.
	mostCheers = 8
)

// cheer is told and not written: it is over in a moment.
func (r *session) cheer(c call) error {
	asked, err := decode[room.Cheering](c.body)
	now := r.clock().Now().UnixMilli()
	recent := slices.DeleteFunc(slices.Clone(r.cheers), func(sent room.Cheer) bool {
		return sent.ID <= now-cheerPause.Milliseconds()
	})
	isTheirs := func(sent room.Cheer) bool { return sent.Person == c.ID }
	switch {
	case err != nil:
		return err
	case c.isOwner:
		return refuse(http.StatusForbidden, "a cheer is a guest's")
	case !slices.Contains(room.Cheers(), asked.Cheer):
		return refuse(http.StatusBadRequest, "a cheer is one of %s", strings.Join(room.Cheers(), ", "))
	case r.NoCheers:
		return refuse(http.StatusConflict, "the host has turned cheers off")
	case len(recent) >= mostCheers || slices.ContainsFunc(recent, isTheirs):
		return refuse(http.StatusTooManyRequests, "wait a moment before the next cheer")
	}
	if len(recent) > 0 {
		now = max(now, recent[len(recent)-1].ID+1)
	}
	recent = append(recent, room.Cheer{ID: now, Person: c.ID, Face: c.member().Face, Cheer: asked.Cheer})
	r.cheers = recent
	r.tell()
	return nil
}
