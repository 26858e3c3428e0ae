package netsim

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"
)

// slotBytes is how much may cross in one slot of a trace.
const slotBytes = 1500

// Trace is a link's capacity in the manner of Mahimahi: a list of times, or slots, at each of
// which 1,500 bytes may cross. Packets may share a slot or span several, and a slot that
// finds nothing waiting is wasted. After its last slot a trace repeats. Pipes may share one.
type Trace struct {
	// slots is in rising order, and its last is above 0.
	slots []time.Duration
}

// ParseTrace reads a trace in Mahimahi's format: one time in milliseconds on each line.
func ParseTrace(r io.Reader) (*Trace, error) {
	var slots []time.Duration
	var last time.Duration
	words := bufio.NewScanner(r)
	words.Split(bufio.ScanWords)
	for words.Scan() {
		ms, err := strconv.ParseUint(words.Text(), 10, 32)
		if err != nil {
			return nil, fmt.Errorf("entry %d of the trace is not a time in milliseconds: %w", len(slots)+1, err)
		}
		at := time.Duration(ms) * time.Millisecond
		if at < last {
			return nil, fmt.Errorf("entry %d of the trace is earlier than the one before", len(slots)+1)
		}
		slots, last = append(slots, at), at
	}
	if err := words.Err(); err != nil {
		return nil, fmt.Errorf("reading a trace: %w", err)
	}
	if last == 0 {
		return nil, errors.New("the trace has no time after 0")
	}
	return &Trace{slots}, nil
}

// Length is the time after which the trace repeats.
func (t *Trace) Length() time.Duration { return t.slots[len(t.slots)-1] }

// Gap is the stretch without a slot that a time lies in: from the slot before it to the
// first at or after it.
func (t *Trace) Gap(at time.Duration) (from, to time.Duration) {
	n := t.firstFrom(at)
	if n == 0 {
		return 0, t.slot(0)
	}
	return t.slot(n - 1), t.slot(n)
}

// slot is the time of the nth slot, counting on through the repeats.
func (t *Trace) slot(n int) time.Duration {
	return time.Duration(n/len(t.slots))*t.Length() + t.slots[n%len(t.slots)]
}

// firstFrom numbers the first slot at or after a time.
func (t *Trace) firstFrom(at time.Duration) int {
	repeats := max(at-1, 0) / t.Length()
	n, _ := slices.BinarySearch(t.slots, at-repeats*t.Length())
	return int(repeats)*len(t.slots) + n
}

// traceCursor is how far a pipe has used a trace up.
type traceCursor struct {
	trace *Trace
	// slot is the last that a packet has crossed in, and used the bytes taken of it.
	slot, used int
}

// cross queues so many bytes at a time, and returns when the last of them crosses.
func (c *traceCursor) cross(t *Trace, size int, at time.Duration) time.Duration {
	if c.trace != t || t.slot(c.slot) < at {
		*c = traceCursor{trace: t, slot: t.firstFrom(at)}
	}
	c.used += size
	for c.used > slotBytes {
		c.slot++
		c.used -= slotBytes
	}
	return t.slot(c.slot)
}
