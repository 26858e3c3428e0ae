package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"os"
)

// Go's linker cuts a WebAssembly module's data at every run of zeros, into tens of thousands of
// segments. Zeros compress to nothing and the segments' addresses hardly at all, so a core with
// one segment is about a twelfth smaller to download.

// Parts of WebAssembly's binary format.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// An active segment begins with segmentStart, then has its address as a signed LEB128, and then segmentEnd.
	segmentStart = "\x00\x41"
	segmentEnd   = 0x0b
)

// maxData is far more than the data of any core.
const maxData = 64 << 20

var errNotGoModule = errors.New("the core is not a WebAssembly module as Go's linker writes one")

func joinSegmentsOf(file string) error {
	module, err := os.ReadFile(file)
	if err == nil {
		module, err = joinSegments(module)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(file, module, 0o644)
}

// joinSegments returns a module that has the same memory at its start, in one segment.
func joinSegments(module []byte) ([]byte, error) {
	rest, ok := bytes.CutPrefix(module, []byte(wasmHeader))
	if !ok {
		return nil, errNotGoModule
	}
	joined := []byte(wasmHeader)
	for sections := bytes.NewBuffer(rest); sections.Len() > 0; {
		id := sections.Next(1)[0]
		section, err := readSized(sections)
		if err == nil && id == dataSection {
			section, err = joinData(bytes.NewBuffer(section))
		}
		if err != nil {
			return nil, errNotGoModule
		}
		joined = appendSized(append(joined, id), section)
	}
	return joined, nil
}

func joinData(section *bytes.Buffer) ([]byte, error) {
	count, err := binary.ReadUvarint(section)
	if err != nil {
		return nil, err
	}
	var memory []byte
	for range count {
		start := string(section.Next(len(segmentStart)))
		// An address is never negative, so it reads the same as an unsigned number.
		address, err := binary.ReadUvarint(section)
		if err != nil || start != segmentStart || address > maxData || !bytes.Equal(section.Next(1), []byte{segmentEnd}) {
			return nil, errNotGoModule
		}
		data, err := readSized(section)
		if err != nil {
			return nil, err
		}
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	const oneSegmentAtZero = "\x01" + segmentStart + "\x00" + string(rune(segmentEnd))
	return appendSized([]byte(oneSegmentAtZero), memory), nil
}

func readSized(from *bytes.Buffer) ([]byte, error) {
	size, err := binary.ReadUvarint(from)
	if err != nil || size > uint64(from.Len()) {
		return nil, io.ErrUnexpectedEOF
	}
	return from.Next(int(size)), nil
}

func appendSized(dst, data []byte) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(data))), data...)
}
