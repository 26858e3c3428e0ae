package shrink

import (
	"math"
	"slices"
)

// WebAssembly has no goto, and Go must be able to leave a function and resume it in the middle.
// So the compiler (cmd/internal/obj/wasm) gives each function this shape:
//
//	global.get SP, local.set SP
//	block                    a call that unwinds the stack leaves by this block
//	  loop                   a jump sets PC and comes back here
//	    block ... block      one for each place to jump to or resume at
//	      local.get PC, br_table
//	    end, code, ... end, code
//	  end
//	end, i32.const 1
//
// The passes below keep every such place, so the runtime's tables stay true.

// The locals of a function that is shaped so.
const (
	localPC = 0
	localSP = 1
)

var (
	prologue = []instruction{{op: opGlobalGet}, {op: opLocalSet, n: localSP}}
	getPC    = instruction{op: opLocalGet, n: localPC}
	setPC    = instruction{op: opLocalSet, n: localPC}
	getSP    = instruction{op: opLocalGet, n: localSP}
	end      = instruction{op: opEnd}
	unwound  = instruction{op: opI32Const, n: 1}
)

// simplify returns a body that does the same, and compresses better.
func simplify(body []byte) ([]byte, error) {
	f, err := readFunction(body)
	if err != nil {
		return nil, err
	}
	// A few functions in assembly have conventions of their own.
	if len(f.code) < len(prologue) || !slices.Equal(f.code[:len(prologue)], prologue) {
		return body, nil
	}
	for _, pass := range []func([]instruction) []instruction{jumpDirectly, returnInPlace, branchConditionally, foldStackOffsets} {
		f.code = pass(f.code)
	}
	return f.encode(), nil
}

// nesting is how an instruction changes the number of open blocks.
func nesting(op opcode) int64 {
	switch {
	case op.opens():
		return 1
	case op == opEnd:
		return -1
	default:
		return 0
	}
}

// jumpDirectly turns a jump forwards into a branch to its block, which is still open. That saves a
// trip through the br_table as well as the bytes.
func jumpDirectly(code []instruction) []instruction {
	loop := slices.IndexFunc(code, func(in instruction) bool { return in.op == opLoop })
	if loop < 0 {
		return code
	}
	table := loop + 1
	for startsWith(code[table:], opBlock) {
		table++
	}
	if !startsWith(code[table:], opLocalGet, opBrTable) || code[table] != getPC {
		return code
	}
	table++
	labels := readLabels(&reader{rest: []byte(code[table].other)})

	// A block's level is the number of blocks around it. Those of the br_table are open below stillOpen.
	var depth int64
	for _, in := range code[:table] {
		depth += nesting(in.op)
	}
	tableDepth, stillOpen, loopLevel := depth, depth, depth-int64(table-loop-1)
	out := append(make([]instruction, 0, len(code)), code[:table+1]...)
	for i := table + 1; i < len(code); i++ {
		in := code[i]
		if startsWith(code[i:], opI32Const, opLocalSet, opBr) && code[i+1] == setPC && depth-1-code[i+2].n == loopLevel {
			level := tableDepth - 1 - labels[min(uint64(in.n), uint64(len(labels)-1))]
			if loopLevel < level && level < stillOpen {
				out = append(out, instruction{op: opBr, n: depth - 1 - level})
				i += 2
				continue
			}
		}
		// PC is left stale, so whatever reads it must just have set it. An indirect call keeps its target there.
		toLoop := (in.op == opBr || in.op == opBrIf) && depth-1-in.n == loopLevel && loopLevel < stillOpen
		if toLoop && code[i-1] != setPC || in == getPC && (code[i-2] != setPC || code[i-1].op != opI32Const) || in.op == opBrTable {
			return code
		}
		depth += nesting(in.op)
		stillOpen = min(stillOpen, depth)
		out = append(out, in)
	}
	return out
}

// returnInPlace has a call that unwinds return where it stands. That is longer than a branch to the
// function's end, but the same bytes after every call, where the branch's label differs each time.
func returnInPlace(code []instruction) []instruction {
	first, last := len(prologue), len(code)-3
	if last <= first || code[first].op != opBlock || !slices.Equal(code[last:], []instruction{end, unwound, end}) {
		return code
	}
	out := append(make([]instruction, 0, len(code)*5/4), code[:first+1]...)
	depth := int64(1)
	for _, in := range code[first+1 : last] {
		if in.op == opBrIf && in.n == depth-1 {
			out = append(out, instruction{op: opIf, n: noResult}, unwound, instruction{op: opReturn}, end)
			continue
		}
		if depth += nesting(in.op); depth == 0 {
			return code
		}
		out = append(out, in)
	}
	return append(out, code[last:]...)
}

// branchConditionally turns an if that holds only a branch into a br_if.
func branchConditionally(code []instruction) []instruction {
	out := code[:0]
	for i := 0; i < len(code); i++ {
		in := code[i]
		if startsWith(code[i:], opIf, opBr, opEnd) && code[i+1].n > 0 {
			in = instruction{op: opBrIf, n: code[i+1].n - 1}
			i += 2
		}
		out = append(out, in)
	}
	return out
}

// foldStackOffsets shortens the address of a variable on the stack, which Go works out in 64 bits.
// Where a load or a store uses it, the sum becomes that instruction's offset. It cannot overflow,
// since the stack lies within the memory.
func foldStackOffsets(code []instruction) []instruction {
	out := code[:0]
	for i := 0; i < len(code); i++ {
		in := code[i]
		out = append(out, in)
		if in != getSP || !startsWith(code[i+1:], opI64ExtendU, opI64Const, opI64Add, opI32Wrap) {
			continue
		}
		offset := code[i+2].n
		if offset < 0 || offset > math.MaxInt32 {
			continue
		}
		i += 4
		if access := accessThrough(code[i+1:]); access != nil {
			access.n += offset
		} else {
			out = append(out, instruction{op: opI32Const, n: offset}, instruction{op: opI32Add})
		}
	}
	return out
}

// accessThrough finds the load or the store whose address is on top of the stack as some code begins.
func accessThrough(code []instruction) *instruction {
	above := 0
	for i, in := range code {
		if in.op.loads() && above == 0 || in.op.stores() && above == 1 {
			return &code[i]
		}
		takes, leaves, known := in.op.stackEffect()
		if !known || takes > above {
			break
		}
		above += leaves - takes
	}
	return nil
}
