package rig

// keepPeers lists every RTCPeerConnection that a page makes, so that the browser itself can be asked about them,
// and every session that it is seated in.
const keepPeers = `{
	const peers = window.rigPeers = [];
	window.RTCPeerConnection = class extends RTCPeerConnection {
		constructor(...args) {
			super(...args);
			peers.push(this);
		}
	};
	const sessions = window.rigSessions = new Set();
	window.WebSocket = class extends WebSocket {
		constructor(...args) {
			super(...args);
			this.addEventListener("message", ({ data }) => {
				if (typeof data === "string" && data.startsWith('{"type":"seated"')) sessions.add(JSON.parse(data).session);
			});
		}
	};
}`

// Sessions counts those that the page has had with hosts. A change of path starts none.
func (b *Browser) Sessions() int {
	b.owner.Helper()
	return Eval[int](b, "rigSessions.size")
}

// AwaitTransport waits until the page says that the game goes that way.
func (b *Browser) AwaitTransport(transport string) {
	b.owner.Helper()
	b.until("the transport is "+transport, func() bool { return b.Stats().Transport == transport })
}

// Peer is what the browser says of one of its page's WebRTC connections.
type Peer struct {
	State string `json:"state"`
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
			local: local?.candidateType,
			relayProtocol: local?.relayProtocol,
			remote: report.get(pair?.remoteCandidateId)?.candidateType,
			messages: ofType("data-channel").reduce((sum, channel) => sum + channel.messagesReceived, 0),
		};
	}))`)
}
