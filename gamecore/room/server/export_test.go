package server

import "net/http"

// Handler lets a test call the routes with no socket.
func (s *Server) Handler() http.Handler { return s.routes() }

// Tidy does what a minute's passing does.
func (s *Server) Tidy() { s.tidy() }

// Kill leaves nothing of a server but its files.
func (s *Server) Kill() { s.stop() }
