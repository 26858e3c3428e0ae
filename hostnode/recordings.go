package hostnode

// maxRecordings is the most bytes that a node's rooms keep of their matches between them. It is 32 whole recordings.
const maxRecordings = 256 << 20

// recordingAllowance is one room's even share, among those that are awake.
func (n *Node) recordingAllowance() int { return maxRecordings / max(1, n.roomCount()) }
