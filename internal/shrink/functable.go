package shrink

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"strings"
)

// The runtime's table of functions, the pclntab, is a third of a core's download. The collector,
// growing stacks and recover read some of it. The rest serves only to print a traceback.
// The layouts here are those of runtime/symtab.go, runtime/symtabinl.go and internal/abi/symtab.go.

// tableMagic begins the pcHeader of a program with 8-byte pointers.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// pcHeader has its parts' offsets from itself.
type pcHeader struct {
	Magic                               [8]byte
	Funcs, Files, _                     uint64
	Names, Units, FileNames, PCs, Index uint64
}

type sliceHeader struct{ Address, Len, Cap uint64 }

// moduleData is the start of runtime.moduledata.
type moduleData struct {
	Header                                       uint64
	Names, Units, FileNames, PCs, Records, Index sliceHeader
	// Buckets follows FuncData in memory, and reaches to End.
	Buckets       uint64
	_             [20]uint64
	FuncData, End uint64
}

// funcHeader is runtime._func.
type funcHeader struct {
	Entry, Name, Args, DeferReturn uint32
	SPs, Files, Lines              uint32
	PCDataCount, Unit, StartLine   uint32
	ID, Flag, _, FuncDataCount     uint8
}

// funcRecord is a function's header and the two lists of offsets that follow it.
type funcRecord struct {
	funcHeader
	pcData, funcData []uint32
}

// Places in a record's lists, and what stands there for no table.
const (
	pcDataUnsafePoint = 0
	pcDataInlineIndex = 2
	pcDataArgLive     = 3
	noPCData          = 0

	funcDataInlineTree = 3
	funcDataArgInfo    = 5
	funcDataArgLive    = 6
	funcDataWrapInfo   = 7
	noFuncData         = math.MaxUint32
)

// wrapperID is abi.FuncIDWrapper, which marks a function that the compiler wrote.
const wrapperID = 23

// An entry of an inline tree has its function's name and first line at these offsets.
const inlineEntrySize, inlineName, inlineStartLine = 16, 4, 12

// An entry of the index is a function's place in the code, and then its record's offset.
const indexEntrySize = 8

var le = binary.LittleEndian

// funcTable is the table's parts, as they lie in the module's memory.
type funcTable struct {
	names, files, pcs, funcData, buckets []byte
	// index has an entry for each function and a last word, and the records follow it.
	index   []byte
	records []funcRecord
}

// strip packs what the runtime needs at the start of each part of the table, and clears the rest.
func (t *funcTable) strip() error {
	// The offset zero means no name, and no table.
	names, pcs, funcData := newPool("\x00"), newPool("\x00"), newPool("")
	oldPCs, oldFuncData := t.extents()
	keepName := func(offset uint32) uint32 { return names.add(shortName(t.name(offset)) + "\x00") }

	indexSize := len(t.records)*indexEntrySize + 4
	index := slices.Clone(t.index[:indexSize])
	for i, f := range t.records {
		f.dropDebugging()
		f.Name, f.SPs = keepName(f.Name), pcs.add(oldPCs[f.SPs])
		for n, offset := range f.pcData {
			f.pcData[n] = pcs.add(oldPCs[offset])
		}
		for n, offset := range f.funcData {
			if offset == noFuncData {
				continue
			}
			data := []byte(oldFuncData[offset])
			for entry := data; n == funcDataInlineTree && len(entry) >= inlineEntrySize; entry = entry[inlineEntrySize:] {
				le.PutUint32(entry[inlineName:], keepName(le.Uint32(entry[inlineName:])))
				le.PutUint32(entry[inlineStartLine:], 0)
			}
			f.funcData[n] = funcData.add(string(data))
		}
		le.PutUint32(index[i*indexEntrySize+4:], uint32(len(index)))
		index = f.append(index)
	}
	for _, part := range [][2][]byte{{t.names, names.bytes}, {t.files, nil}, {t.pcs, pcs.bytes}, {t.funcData, funcData.bytes}, {t.index, index}} {
		if len(part[1]) > len(part[0]) {
			return errLayout
		}
		clear(part[0][copy(part[0], part[1]):])
	}
	coarsen(t.buckets)
	return nil
}

// coarsen rounds down the place in the index at which each bucket has runtime.findfunc begin its
// search. It then passes over a few more entries, and long runs of buckets are alike.
func coarsen(buckets []byte) {
	const bucketSize, step = 20, 16
	for ; len(buckets) >= bucketSize; buckets = buckets[bucketSize:] {
		le.PutUint32(buckets, le.Uint32(buckets)/step*step)
	}
}

// shortName gives the runtime's own functions, which a traceback hides, one name. The runtime knows them by its prefix.
func shortName(name string) string {
	if strings.HasPrefix(name, "runtime.") {
		return "runtime._"
	}
	return name
}

func (f *funcRecord) dropDebugging() {
	f.Files, f.Lines, f.Unit, f.StartLine = 0, 0, 0, 0
	// Unsafe points are for preemption by a signal, and WebAssembly has none.
	f.pcData = drop(f.pcData, noPCData, pcDataUnsafePoint, pcDataArgLive)
	f.funcData = drop(f.funcData, noFuncData, funcDataArgInfo, funcDataArgLive, funcDataWrapInfo)
	// To tell whether it may act, recover counts the frames that are not wrappers, even those inlined in one.
	if f.ID != wrapperID {
		f.pcData = drop(f.pcData, noPCData, pcDataInlineIndex)
		f.funcData = drop(f.funcData, noFuncData, funcDataInlineTree)
	}
}

// drop empties some places of a list, and cuts off those at its end that are empty.
func drop(list []uint32, empty uint32, places ...int) []uint32 {
	for _, place := range places {
		if place < len(list) {
			list[place] = empty
		}
	}
	for len(list) > 0 && list[len(list)-1] == empty {
		list = list[:len(list)-1]
	}
	return list
}

func (f *funcRecord) append(dst []byte) []byte {
	f.PCDataCount, f.FuncDataCount = uint32(len(f.pcData)), uint8(len(f.funcData))
	// Values of a fixed size always can be written.
	dst, _ = binary.Append(dst, le, f.funcHeader)
	dst, _ = binary.Append(dst, le, slices.Concat(f.pcData, f.funcData))
	return dst
}

// findFuncTable reads the table of a module that has so many functions. Their records are in the order of their code.
func findFuncTable(memory []byte, funcs int) (*funcTable, error) {
	var header pcHeader
	var data moduleData
	at := bytes.Index(memory, []byte(tableMagic))
	if !decodeAt(memory, at, &header) || header.Funcs != uint64(funcs) {
		return nil, errLayout
	}
	start := uint64(at)
	if !decodeAt(memory, bytes.Index(memory, le.AppendUint64(le.AppendUint64(nil, start), start+header.Names)), &data) {
		return nil, errLayout
	}
	bounds := []uint64{data.Names.Address, data.Units.Address, data.PCs.Address, data.Index.Address, data.FuncData, data.Buckets, data.End, uint64(len(memory))}
	if !slices.IsSorted(bounds) || data.PCs.Address != start+header.PCs || data.Index.Address != start+header.Index ||
		data.Index.Len != header.Funcs+1 || header.Funcs >= (data.FuncData-data.Index.Address)/indexEntrySize {
		return nil, errLayout
	}
	part := func(n int) []byte { return memory[bounds[n]:bounds[n+1]] }
	t := &funcTable{names: part(0), files: part(1), pcs: part(2), index: part(3), funcData: part(4), buckets: part(5)}
	for entry := range slices.Chunk(t.index[:header.Funcs*indexEntrySize], indexEntrySize) {
		f, ok := t.readRecord(int(le.Uint32(entry[4:])))
		if !ok || int(f.Entry-le.Uint32(t.index)) != len(t.records) {
			return nil, errLayout
		}
		t.records = append(t.records, f)
	}
	return t, nil
}

func (t *funcTable) readRecord(at int) (f funcRecord, ok bool) {
	if !decodeAt(t.index, at, &f.funcHeader) || f.PCDataCount > math.MaxUint8 {
		return f, false
	}
	lists := make([]uint32, f.PCDataCount+uint32(f.FuncDataCount))
	f.pcData, f.funcData = lists[:f.PCDataCount], lists[f.PCDataCount:]
	return f, decodeAt(t.index, at+binary.Size(f.funcHeader), lists)
}

func decodeAt(memory []byte, at int, into any) bool {
	if at < 0 || at > len(memory) {
		return false
	}
	_, err := binary.Decode(memory[at:], le, into)
	return err == nil
}

func (t *funcTable) name(offset uint32) string {
	name, _, _ := bytes.Cut(t.names[min(int(offset), len(t.names)):], []byte{0})
	return string(name)
}

func (t *funcTable) funcNames() []string {
	names := make([]string, len(t.records))
	for i, f := range t.records {
		names[i] = t.name(f.Name)
	}
	return names
}

// extents returns the tables that the records refer to, by their offsets. Each ends where the next begins.
func (t *funcTable) extents() (pcs, funcData map[uint32]string) {
	var pcStarts, dataStarts []uint32
	for _, f := range t.records {
		pcStarts = append(append(pcStarts, f.SPs, f.Files, f.Lines), f.pcData...)
		dataStarts = append(dataStarts, f.funcData...)
	}
	pcs = cut(t.pcs, pcStarts)
	pcs[noPCData] = "\x00"
	return pcs, cut(t.funcData, dataStarts)
}

func cut(whole []byte, starts []uint32) map[uint32]string {
	slices.Sort(starts)
	pieces := map[uint32]string{}
	for _, start := range slices.Backward(slices.Compact(starts)) {
		if uint64(start) < uint64(len(whole)) {
			whole, pieces[start] = whole[:start], string(whole[start:])
		}
	}
	return pieces
}

// pool packs pieces of data, each of them once.
type pool struct {
	bytes   []byte
	offsets map[string]uint32
}

func newPool(first string) *pool { return &pool{[]byte(first), map[string]uint32{first: 0}} }

func (p *pool) add(piece string) uint32 {
	offset, ok := p.offsets[piece]
	if !ok {
		offset = uint32(len(p.bytes))
		p.bytes, p.offsets[piece] = append(p.bytes, piece...), offset
	}
	return offset
}
