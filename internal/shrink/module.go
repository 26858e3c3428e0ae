package shrink

import (
	"cmp"
	"encoding/binary"
)

// Parts of WebAssembly's binary format.
const (
	wasmHeader    = "\x00asm\x01\x00\x00\x00"
	customSection = 0
	codeSection   = 10
	dataSection   = 11
	// An active segment begins with segmentStart, then has its address, and then segmentEnd.
	segmentStart = "\x00\x41"
	segmentEnd   = "\x0b"
)

// maxData is far more than the data of any core.
const maxData = 64 << 20

type section struct {
	id      byte
	content []byte
}

// module is a WebAssembly module with its code and data taken apart.
type module struct {
	sections []section
	bodies   [][]byte
	// memory is what the module starts with, from address zero.
	memory []byte
}

func readModule(encoded []byte) (*module, error) {
	m, r := &module{}, reader{rest: encoded}
	for r.expect(wasmHeader); r.more(); {
		s := section{id: r.byte(), content: r.sized()}
		m.sections = append(m.sections, s)
		content := reader{rest: s.content}
		switch s.id {
		case codeSection:
			for range content.count() {
				m.bodies = append(m.bodies, content.sized())
			}
		case dataSection:
			m.memory = readSegments(&content)
		}
		if err := cmp.Or(r.err, content.err); err != nil {
			return nil, err
		}
	}
	return m, r.err
}

func readSegments(r *reader) (memory []byte) {
	for range r.count() {
		r.expect(segmentStart)
		address := r.signed()
		r.expect(segmentEnd)
		data := r.sized()
		if address < 0 || address > maxData {
			r.fail()
			return nil
		}
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory
}

// custom returns the content of a custom section, or nil.
func (m *module) custom(name string) []byte {
	for _, s := range m.sections {
		if r := (reader{rest: s.content}); s.id == customSection && string(r.sized()) == name {
			return r.rest
		}
	}
	return nil
}

// encode writes the memory as one segment. The linker cuts it at every run of zeros, into tens of
// thousands, but zeros compress to nothing and the segments' addresses hardly at all.
func (m *module) encode() []byte {
	encoded := []byte(wasmHeader)
	for _, s := range m.sections {
		switch s.id {
		case codeSection:
			s.content = binary.AppendUvarint(nil, uint64(len(m.bodies)))
			for _, body := range m.bodies {
				s.content = appendSized(s.content, body)
			}
		case dataSection:
			const oneSegmentAtZero = "\x01" + segmentStart + "\x00" + segmentEnd
			s.content = appendSized([]byte(oneSegmentAtZero), m.memory)
		}
		encoded = appendSized(append(encoded, s.id), s.content)
	}
	return encoded
}
