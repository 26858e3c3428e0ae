package port

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/stun/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	hostsSocket  = "1 1 udp 2130706431 192.0.2.1 7000 typ host"
	playersOwn   = "2 1 udp 2122252543 192.0.2.2 5000 typ host"
	playersRelay = "3 1 udp 92217087 192.0.2.3 6000 typ relay raddr 192.0.2.2 rport 5000"
)

// nominate makes the first check from a candidate of the player's.
func nominate(t *testing.T, selector *pairSelector, candidate string) (pair *ice.CandidatePair, selected bool) {
	t.Helper()
	local, err := ice.UnmarshalCandidate(hostsSocket)
	require.NoError(t, err)
	remote, err := ice.UnmarshalCandidate(candidate)
	require.NoError(t, err)
	pair = &ice.CandidatePair{Local: local, Remote: remote}
	pair.UpdateRequestReceived()
	return pair, selector.selects(stun.MustBuild(stun.BindingRequest, ice.UseCandidate()), local, remote, pair)
}

func TestFirstCheckSelectsItsPairUnlessABetterOneHasJustAnswered(t *testing.T) {
	for name, c := range map[string]struct {
		first, second string
		answered      bool
		later         time.Duration
		selects       bool
	}{
		"a slower pair comes in second":       {playersOwn, playersRelay, true, 50 * time.Millisecond, false},
		"the better pair has not answered":    {playersOwn, playersRelay, false, 50 * time.Millisecond, true},
		"the better pair comes in second":     {playersRelay, playersOwn, true, 50 * time.Millisecond, true},
		"the player moves on during the game": {playersOwn, playersRelay, true, time.Minute, true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var selector pairSelector
				first, selected := nominate(t, &selector, c.first)
				require.True(t, selected)
				if c.answered {
					first.UpdateRoundTripTime(time.Millisecond)
				}
				time.Sleep(c.later)
				_, selected = nominate(t, &selector, c.second)
				assert.Equal(t, c.selects, selected)
			})
		})
	}
}
