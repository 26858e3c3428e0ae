package rig

// keepPeers lists every RTCPeerConnection that a page makes, so that the browser itself can be asked about them.
const keepPeers = `{
	const peers = window.rigPeers = [];
	window.RTCPeerConnection = class extends RTCPeerConnection {
		constructor(...args) {
			super(...args);
			peers.push(this);
		}
	};
}`

// Peer is what the browser says of one of its page's WebRTC connections.
type Peer struct {
	State string `json:"state"`
	// Fragment is the ICE username fragment of the selected pair, which an ICE restart changes.
	Fragment string `json:"fragment"`
	// Local and Remote are the candidate types of the selected pair: host, srflx, prflx or relay.
	Local  string `json:"local"`
	Remote string `json:"remote"`
	// RelayProtocol is how the browser reaches the relay: udp, tcp or tls.
	RelayProtocol string `json:"relayProtocol"`
	// Messages counts what its data channels have received.
	Messages int `json:"messages"`
}

// Peers is every connection that the page has made, oldest first.
func (b *Browser) Peers() []Peer {
	b.owner.Helper()
	return Eval[[]Peer](b, `Promise.all(rigPeers.map(async peer => {
		const report = await peer.getStats().catch(() => new Map());
		const ofType = type => [...report.values()].filter(stat => stat.type === type);
		const pair = report.get(ofType("transport")[0]?.selectedCandidatePairId);
		const local = report.get(pair?.localCandidateId);
		return {
			state: peer.connectionState,
			fragment: local?.usernameFragment,
			local: local?.candidateType,
			relayProtocol: local?.relayProtocol,
			remote: report.get(pair?.remoteCandidateId)?.candidateType,
			messages: ofType("data-channel").reduce((sum, channel) => sum + channel.messagesReceived, 0),
		};
	}))`)
}
