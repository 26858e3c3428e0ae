//go:build !wasm

// Package mapcache lets the matches of one host have one copy of what never changes, such as a
// map's world and the ways round it. It imports nothing of Volley's.
package mapcache

import (
	"slices"
	"sync" //nolint:depguard // Each room has a goroutine of its own. No core is built with this file.
)

// kept is how many values a cache holds, which bounds it where maps come from seeds. A match
// keeps its own map alive, whether or not the cache does.
const kept = 8

// Cache holds the values that were last asked for. It is safe for concurrent use, and its zero value is empty.
// A value's Share is a copy for one goroutine, with buffers of its own and all else in common.
type Cache[K comparable, V interface{ Share() V }] struct {
	mu sync.Mutex // guards entries, and is not held during a build
	// entries has the last one asked for at its end.
	entries []entry[K, V]
}

type entry[K comparable, V any] struct {
	key   K
	value func() V
}

// Get shares the value of a key, which is built unless the cache holds it. It must follow from the key
// alone, and nobody may change what its copies have in common.
func (c *Cache[K, V]) Get(key K, build func(K) V) V { return c.entryOf(key, build).value().Share() }

func (c *Cache[K, V]) entryOf(key K, build func(K) V) (e entry[K, V]) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.entries, func(e entry[K, V]) bool { return e.key == key }); i >= 0 {
		e = c.entries[i]
		c.entries = slices.Delete(c.entries, i, i+1)
	} else {
		e = entry[K, V]{key, sync.OnceValue(func() V { return build(key) })}
	}
	if len(c.entries) == kept {
		c.entries = slices.Delete(c.entries, 0, 1)
	}
	c.entries = append(c.entries, e)
	return e
}
