package cluster

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/nats-io/nats.go/jetstream"
)

// A bucket is a stream, and each of its keys a subject.

// readers is how many values [Bucket.Each] asks for at once.
const readers = 32

func (b *Bucket) stream(ctx context.Context) (jetstream.Stream, error) {
	return b.session.streams.Stream(ctx, "KV_"+b.store.Bucket())
}

func (b *Bucket) subject(key string) string { return "$KV." + b.store.Bucket() + "." + key }

// Erase removes a key. Unlike a deletion, it leaves no marker to pile up, and nobody who follows the bucket hears of it.
func (b *Bucket) Erase(ctx context.Context, key string) error {
	stream, err := b.stream(ctx)
	if err == nil {
		err = stream.Purge(ctx, jetstream.WithPurgeSubject(b.subject(key)))
	}
	return b.check(err)
}

// Each visits the keys that begin with a prefix, which is empty or ends in a dot. It uses no watch, because that
// waits for ever for a value that is erased meanwhile.
func (b *Bucket) Each(ctx context.Context, prefix string, visit func(key string, value []byte)) error {
	stream, err := b.stream(ctx)
	if err != nil {
		return b.check(err)
	}
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(b.subject(prefix+">")))
	if err != nil {
		return b.check(err)
	}
	for keys := range slices.Chunk(slices.Collect(maps.Keys(info.State.Subjects)), readers) {
		var reads sync.WaitGroup
		values, errs := make([][]byte, len(keys)), make([]error, len(keys))
		for i := range keys {
			keys[i] = strings.TrimPrefix(keys[i], b.subject(""))
			reads.Go(func() { values[i], _, errs[i] = b.Get(ctx, keys[i]) })
		}
		reads.Wait()
		if err := errors.Join(errs...); err != nil {
			return err
		}
		for i, value := range values {
			if value != nil {
				visit(keys[i], value)
			}
		}
	}
	return nil
}
