package rig

import "slices"

// SolePeer waits until the page has just one WebRTC connection that is connected, and
// returns it. A page holds a second while it tries a better path.
func (b *Browser) SolePeer() Peer {
	b.owner.Helper()
	var connected []Peer
	b.until("the page has one peer connection", func() bool {
		connected = slices.DeleteFunc(b.Peers(), func(p Peer) bool { return p.State != "connected" })
		return len(connected) == 1
	})
	return connected[0]
}
