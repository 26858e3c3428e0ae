// Package shrink makes a WebAssembly module from Go's linker smaller to download. The module
// computes what it did before. A panic still prints its message and the functions on the stack,
// but without files, lines, arguments or inlined calls.
//
// It imports only the standard library, as tools/build does.
package shrink

import (
	"bytes"
	"errors"
	"fmt"
)

// KnownGo is the release of Go whose code and tables this package understands. Before raising it,
// compare functable.go and tracer.go with the new runtime, and run the tests.
const KnownGo = "go1.26"

// ErrUnknownGo means that a module was built by a release other than KnownGo. It is as good as it was.
var ErrUnknownGo = errors.New("only a core built by " + KnownGo + " can be shrunk")

// Module returns a smaller form of a module.
func Module(linked []byte) ([]byte, error) {
	m, err := readModule(linked)
	if err != nil {
		return nil, fmt.Errorf("reading the module: %w", err)
	}
	if !bytes.Contains(m.custom("producers"), []byte(KnownGo+".")) {
		return nil, ErrUnknownGo
	}
	table, err := findFuncTable(m.memory, len(m.bodies))
	if err != nil {
		return nil, fmt.Errorf("finding the table of functions: %w", err)
	}
	dropTracer(table.funcNames(), m.bodies)
	if err := table.strip(); err != nil {
		return nil, fmt.Errorf("stripping the table of functions: %w", err)
	}
	for i, body := range m.bodies {
		if m.bodies[i], err = simplify(body); err != nil {
			return nil, fmt.Errorf("simplifying function %d: %w", i, err)
		}
	}
	return m.encode(), nil
}
