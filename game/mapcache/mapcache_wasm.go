package mapcache

// Cache holds nothing in a browser, whose one match has no other to share with.
type Cache[K comparable, V interface{ Share() V }] struct{}

// Get builds the value of a key.
func (*Cache[K, V]) Get(key K, build func(K) V) V { return build(key) }
