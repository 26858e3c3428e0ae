package shrink

import "encoding/binary"

type opcode byte

// The instructions that are rewritten, or whose operands set them apart.
const (
	opUnreachable  opcode = 0x00
	opBlock        opcode = 0x02
	opLoop         opcode = 0x03
	opIf           opcode = 0x04
	opElse         opcode = 0x05
	opEnd          opcode = 0x0b
	opBr           opcode = 0x0c
	opBrIf         opcode = 0x0d
	opBrTable      opcode = 0x0e
	opReturn       opcode = 0x0f
	opCall         opcode = 0x10
	opCallIndirect opcode = 0x11
	opDrop         opcode = 0x1a
	opSelect       opcode = 0x1b
	opLocalGet     opcode = 0x20
	opLocalSet     opcode = 0x21
	opLocalTee     opcode = 0x22
	opGlobalGet    opcode = 0x23
	opGlobalSet    opcode = 0x24
	opMemorySize   opcode = 0x3f
	opMemoryGrow   opcode = 0x40
	opI32Const     opcode = 0x41
	opI64Const     opcode = 0x42
	opF32Const     opcode = 0x43
	opF64Const     opcode = 0x44
	opI32Add       opcode = 0x6a
	opI64Add       opcode = 0x7c
	opI32Wrap      opcode = 0xa7
	opI64ExtendU   opcode = 0xad
	// opPrefixed has saturating conversions, memory.copy and memory.fill under it.
	opPrefixed opcode = 0xfc
)

// noResult is the type of a block that leaves nothing on the stack.
const noResult = 0x40

func (op opcode) in(first, last opcode) bool { return first <= op && op <= last }

func (op opcode) opens() bool  { return op.in(opBlock, opIf) }
func (op opcode) loads() bool  { return op.in(0x28, 0x35) }
func (op opcode) stores() bool { return op.in(0x36, 0x3e) }

// computes is true of comparisons, arithmetic and conversions.
func (op opcode) computes() bool { return op.in(0x45, 0xc4) }

func (op opcode) unary() bool {
	return op == 0x45 || op == 0x50 || op.in(0x67, 0x69) || op.in(0x79, 0x7b) || op.in(0x8b, 0x91) || op.in(0x99, 0x9f) || op.in(0xa7, 0xc4)
}

// numbered is true of an instruction whose last operand is an unsigned number.
func (op opcode) numbered() bool {
	return op.opens() || op == opBr || op == opBrIf || op == opCall || op.in(opLocalGet, opGlobalSet) || op.loads() || op.stores()
}

// stackEffect is how many values an instruction takes and leaves. It is known only for those that go on to the next.
func (op opcode) stackEffect() (takes, leaves int, known bool) {
	switch {
	case op == opLocalGet || op == opGlobalGet || op.in(opI32Const, opF64Const):
		return 0, 1, true
	case op == opLocalSet || op == opGlobalSet || op == opDrop:
		return 1, 0, true
	case op == opLocalTee || op.loads() || op.unary():
		return 1, 1, true
	case op.computes():
		return 2, 1, true
	case op.stores():
		return 2, 0, true
	case op == opSelect:
		return 3, 1, true
	default:
		return 0, 0, false
	}
}

type instruction struct {
	op opcode
	// n is the operand: an integer constant, a block's type, a label, an index or an offset in memory.
	n int64
	// other holds any operands besides, as they are encoded. They come before n.
	other string
}

// function is a body of the code section.
type function struct {
	locals []byte
	code   []instruction
}

func readFunction(body []byte) (function, error) {
	r := reader{rest: body}
	for range r.count() {
		r.unsigned()
		r.byte()
	}
	f := function{locals: body[:len(body)-len(r.rest)], code: make([]instruction, 0, len(body)/2)}
	for r.more() {
		f.code = append(f.code, readInstruction(&r))
	}
	return f, r.err
}

func readInstruction(r *reader) instruction {
	in := instruction{op: opcode(r.byte())}
	operands := r.rest
	skipOther(r, in.op)
	in.other = string(operands[:len(operands)-len(r.rest)])
	if in.op == opI32Const || in.op == opI64Const {
		in.n = r.signed()
	} else if in.op.numbered() {
		in.n = int64(r.unsigned())
	}
	return in
}

// skipOther passes over the operands that an instruction keeps encoded. It fails at one that Go does not use.
func skipOther(r *reader, op opcode) {
	const memoryCopy, memoryFill, lastConversion = 10, 11, 7
	switch {
	case op.loads() || op.stores() || op == opMemorySize || op == opMemoryGrow:
		r.byte()
	case op == opBrTable:
		readLabels(r)
	case op == opCallIndirect:
		r.unsigned()
		r.byte()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefixed:
		switch which := r.byte(); {
		case which == memoryCopy:
			r.take(2)
		case which == memoryFill:
			r.take(1)
		case which > lastConversion:
			r.fail()
		}
	case !op.in(opUnreachable, opElse) && !op.in(opEnd, opCall) && !op.in(opDrop, opSelect) &&
		!op.in(opLocalGet, opGlobalSet) && !op.in(opI32Const, opI64Const) && !op.computes():
		r.fail()
	}
}

// readLabels reads a br_table's labels, of which the last is the default.
func readLabels(r *reader) []int64 {
	labels := make([]int64, r.count()+1)
	for i := range labels {
		labels[i] = int64(r.unsigned())
	}
	return labels
}

func (f function) encode() []byte {
	body := append(make([]byte, 0, 3*len(f.code)), f.locals...)
	for _, in := range f.code {
		body = append(append(body, byte(in.op)), in.other...)
		if in.op == opI32Const || in.op == opI64Const {
			body = appendSigned(body, in.n)
		} else if in.op.numbered() {
			body = binary.AppendUvarint(body, uint64(in.n))
		}
	}
	return body
}

// startsWith reports whether some code begins with these opcodes.
func startsWith(code []instruction, ops ...opcode) bool {
	for i, op := range ops {
		if i == len(code) || code[i].op != op {
			return false
		}
	}
	return true
}
