// Package store keeps values by key: in a bbolt file, in NATS JetStream, or in memory. It knows nothing of what
// they hold, and may import only async, cluster and statefile.
package store

import "context"

// Store is safe for concurrent use. A key is words of letters, digits, hyphens and underscores, joined by dots. A
// value is never empty, and nil stands for none. Whatever has been written without an error survives a crash.
type Store interface {
	Get(ctx context.Context, key string) ([]byte, error)
	// Put writes some values, and deletes the keys whose value is nil.
	Put(ctx context.Context, values map[string][]byte) error
	// Update replaces a value with what change makes of it, and with no other write between. It may call change more
	// than once, and writes nothing if that fails.
	Update(ctx context.Context, key string, change func(old []byte) ([]byte, error)) error
	// Each visits the keys that begin with a prefix, which is empty or ends in a dot, in any order. Visit must
	// neither keep the value nor wait for the store.
	Each(ctx context.Context, prefix string, visit func(key string, value []byte)) error
}

// ServerKey holds the key that the signalling servers sign with.
const ServerKey = "key"
