package shrink

import (
	"regexp"
	"slices"
)

// The scheduler and the collector call the execution tracer whenever it is on, so the linker always
// keeps it. Only tracerSwitch turns it on.
const tracerSwitch = "runtime.StartTrace"

// tracerCode matches the functions that run only while the tracer is on.
var tracerCode = regexp.MustCompile(`^runtime\.(` +
	`traceLocker\.[A-Z]|trace(Event)?Writer\.|\(\*trace(Map|RegionAlloc|(Stack|String|Type)Table)\)\.|` +
	`(traceAdvance|traceStack|traceReadCPU|traceSyncBatch|dump(Stacks|Types)Rec)($|\.))`)

// trap is the body of a function that must not be called.
var trap = []byte{0, byte(opUnreachable), byte(opEnd)}

// dropTracer empties the tracer's functions, in a module that cannot turn it on.
func dropTracer(names []string, bodies [][]byte) {
	if slices.Contains(names, tracerSwitch) {
		return
	}
	for i, name := range names {
		if tracerCode.MatchString(name) {
			bodies[i] = trap
		}
	}
}
