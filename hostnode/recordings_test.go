package hostnode

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRecordingsAreSharedOnlyAmongRoomsWithSeats(t *testing.T) {
	var rooms atomic.Int64
	shares := make([]recordingShare, 500)
	for i := range shares {
		shares[i].rooms = &rooms
		shares[i].setSeated(true)
		shares[i].setSeated(true)
	}
	assert.Equal(t, maxRecordings/500, shares[0].bytes())
	for i := range shares[2:] {
		shares[2+i].setSeated(false)
	}
	assert.Equal(t, maxRecordings/2, shares[0].bytes())
}
