package shrink

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheTracerGoesOnlyIfNothingCanStartIt(t *testing.T) {
	body := []byte("code")
	for other, want := range map[string][]byte{"runtime.traceback": trap, "runtime.traceLocker.ok": trap, tracerSwitch: body} {
		bodies := [][]byte{body, body}
		dropTracer([]string{"runtime.traceLocker.GoPark", other}, bodies)
		assert.Equal(t, [][]byte{want, body}, bodies, other)
	}
}
