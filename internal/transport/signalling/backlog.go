package signalling

// Backlog is how many bytes wait for the socket's writer, so that a caller can
// leave out what a later message will supersede.
func (s *Socket) Backlog() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.outbox.size
}
