package wire

import (
	"math"
	"slices"
)

// sparseBlock is how many bytes one bit can declare to be zero.
const sparseBlock = 8

// Sparse holds a saved match in as little space as a checkpoint does.
type Sparse struct{ coded []byte }

// NewSparse does not keep the bytes.
func NewSparse(saved []byte) Sparse {
	var w writer
	codec{w: &w}.sparse(&saved, len(saved))
	return Sparse{slices.Clone(w.finish())}
}

// Bytes is a new copy of what it holds.
func (s Sparse) Bytes() (saved []byte) {
	codec{r: &reader{bytes: s.coded}}.sparse(&saved, math.MaxInt32)
	return saved
}

// sparse codes up to limit bytes, most of which are zero, as those of a saved match are:
// its unused slots, and the high bytes of its numbers. A flag tells whether a block has
// anything, and then one for each of its bytes. The standard compressors do somewhat
// better, but bring fmt into the browser's core.
func (c codec) sparse(v *[]byte, limit int) {
	size := len(*v)
	number(c, &size)
	if c.r != nil {
		if size < 0 || size > limit {
			size, c.r.failed = 0, true
		}
		*v = make([]byte, size)
	}
	for block := range slices.Chunk(*v, sparseBlock) {
		used := slices.Max(block) != 0
		c.flag(&used)
		if !used {
			continue
		}
		for i := range block {
			set := block[i] != 0
			c.flag(&set)
			if set {
				c.octet(&block[i])
			}
		}
	}
}
