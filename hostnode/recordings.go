package hostnode

import "sync/atomic"

// maxRecordings is the most bytes that a node's rooms keep of their matches between them. It is 32 whole recordings.
const maxRecordings = 256 << 20

// recordingShare is one room's part of maxRecordings, which is split evenly among the rooms in which somebody has a seat.
type recordingShare struct {
	// rooms is the node's count of those, and counted says that this room is in it.
	rooms   *atomic.Int64
	counted bool
}

func (s *recordingShare) setSeated(seated bool) {
	switch {
	case seated && !s.counted:
		s.rooms.Add(1)
	case s.counted && !seated:
		s.rooms.Add(-1)
	}
	s.counted = seated
}

func (s *recordingShare) bytes() int { return int(maxRecordings / max(1, s.rooms.Load())) }
