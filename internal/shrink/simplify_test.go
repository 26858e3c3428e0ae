package shrink

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type code = []instruction

var (
	block = instruction{op: opBlock, n: noResult}
	when  = instruction{op: opIf, n: noResult}
)

func br(label int64) instruction { return instruction{op: opBr, n: label} }

func jump(pc, label int64) code { return code{{op: opI32Const, n: pc}, setPC, br(label)} }

// resumable is a function of three parts, which begin at the PCs 0, 2 and 3.
func resumable(first, second, third code) code {
	dispatch := code{{op: opLoop, n: noResult}, block, block, block, getPC, {op: opBrTable, other: "\x03\x00\x00\x01\x02"}}
	return slices.Concat(prologue, dispatch, code{end}, first, code{end}, second, code{end}, third, code{end, {op: opUnreachable}, end})
}

func TestOnlyJumpsForwardsBecomeBranches(t *testing.T) {
	within := func(c ...instruction) code { return slices.Concat(code{when}, c, code{end}) }
	before := resumable(within(jump(3, 3)...), jump(2, 1), jump(0, 0))
	assert.Equal(t, resumable(within(br(2)), jump(2, 1), jump(0, 0)), jumpDirectly(before))
}

func TestJumpsStayWhereAStalePCWouldBeRead(t *testing.T) {
	for _, reads := range []code{{getPC}, {br(0)}} {
		before := resumable(jump(3, 2), nil, reads)
		assert.Equal(t, before, jumpDirectly(slices.Clone(before)))
	}
}

func TestAStackOffsetFoldsIntoOnlyTheAccessThatItAddresses(t *testing.T) {
	address := code{getSP, {op: opI64ExtendU}, {op: opI64Const, n: 16}, {op: opI64Add}, {op: opI32Wrap}}
	load := func(offset int64) instruction { return instruction{op: 0x28, other: "\x02", n: offset} }
	store := func(offset int64) instruction { return instruction{op: 0x36, other: "\x02", n: offset} }

	asAddress := slices.Concat(address, code{getSP, load(4), store(8)})
	assert.Equal(t, code{getSP, getSP, load(4), store(24)}, foldStackOffsets(asAddress))
	asValue := slices.Concat(code{getSP}, address, code{store(8)})
	assert.Equal(t, code{getSP, getSP, {op: opI32Const, n: 16}, {op: opI32Add}, store(8)}, foldStackOffsets(asValue))
}

func TestAnUnknownInstructionIsRefused(t *testing.T) {
	const vector = "\xfd"
	_, err := simplify([]byte("\x00" + vector + "\x0b"))
	assert.ErrorIs(t, err, errLayout)
}

func FuzzSimplifiedCodeCanBeRead(f *testing.F) {
	f.Add(function{locals: []byte{0}, code: resumable(jump(3, 2), jump(2, 1), code{{op: opI64Const, n: -1 << 63}})}.encode())
	f.Fuzz(func(t *testing.T, body []byte) {
		if simple, err := simplify(body); err == nil {
			_, err = readFunction(simple)
			require.NoError(t, err)
		}
	})
}
