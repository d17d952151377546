//go:build !js

package room

import "net/http"

// Handler lets a test call the routes with no socket.
func (h *Hall) Handler() http.Handler { return h.routes() }

// Tidy does what a minute's passing does.
func (h *Hall) Tidy() { h.tidy() }

// Kill leaves nothing of a hall but its files.
func (h *Hall) Kill() { h.eachRoom((*room).stop) }
