package record

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/transport/signalling"
)

func TestOfTwoRecordsOfARoomExactlyOneYields(t *testing.T) {
	at := func(epoch signalling.Epoch, session int64, edit uint64, p Phase) *Record {
		return &Record{Grant: Grant{Epoch: epoch}, SocketSeq: session, Revision: edit, Phase: p}
	}
	rising := []*Record{at(1, 0, 9, Opening), at(1, 5, 2, Running), at(1, 5, 4, Lost), at(1, 5, 3, Ended), at(1, 6, 1, Running), at(2, 0, 1, Opening)}
	for i, older := range rising {
		for _, newer := range rising[i+1:] {
			assert.True(t, older.SupersededBy(newer))
			assert.False(t, newer.SupersededBy(older))
		}
	}
	rival := at(2, 7, 7, Running)
	rival.Host.ID = "another"
	assert.True(t, rival.SupersededBy(at(2, 0, 1, Opening)), "the first to be stored has the epoch")
}
