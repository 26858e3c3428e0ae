package wire

// LossMeter estimates the share of packets lost, from the gaps in their numbers.
// It follows about the last two seconds.
type LossMeter struct{ share float64 }

// Arrived counts a packet that came after so many missing ones. A long gap counts
// as one loss: no buffer would cover a blackout, so none should grow for it.
func (m *LossMeter) Arrived(missing int) {
	const weight, longestGap = 1.0 / 128, 3
	if missing > longestGap {
		missing = 1
	}
	for range missing {
		m.share += (1 - m.share) * weight
	}
	m.share -= m.share * weight
}

// Share is the loss, from 0 to 1.
func (m *LossMeter) Share() float64 { return m.share }
