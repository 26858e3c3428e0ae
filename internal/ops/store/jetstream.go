package store

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/volley-game/volley/internal/ops/cluster"
)

// The buckets in NATS. Each name has the version of what it holds.
const valueBucket, keyBucket = "volley_v2_store", "volley_v1_key"

var errAway = errors.New("NATS is away")

// JetStream is a store that several servers share. It fails at once while it has no session with NATS.
type JetStream struct{ buckets atomic.Pointer[buckets] }

type buckets struct {
	session     *cluster.Session
	values, key *cluster.Bucket
}

// Attach has the store use a session, for as long as that lasts.
func (j *JetStream) Attach(ctx context.Context, session *cluster.Session) (err error) {
	b := &buckets{session: session}
	if b.key, err = session.Bucket(ctx, keyBucket, 0); err != nil {
		return err
	}
	if b.values, err = session.Bucket(ctx, valueBucket, 0); err != nil {
		return err
	}
	j.buckets.Store(b)
	return nil
}

func (j *JetStream) bucketOf(key string) (*cluster.Bucket, error) {
	switch b := j.buckets.Load(); {
	case b == nil || b.session.Context().Err() != nil:
		return nil, errAway
	case key == ServerKey:
		return b.key, nil
	default:
		return b.values, nil
	}
}

// Get implements [Store].
func (j *JetStream) Get(ctx context.Context, key string) ([]byte, error) {
	bucket, err := j.bucketOf(key)
	if err != nil {
		return nil, err
	}
	value, _, err := bucket.Get(ctx, key)
	return value, err
}

// Put implements [Store].
func (j *JetStream) Put(ctx context.Context, values map[string][]byte) error {
	for key, value := range values {
		bucket, err := j.bucketOf(key)
		if err == nil && value == nil {
			err = bucket.Erase(ctx, key)
		} else if err == nil {
			err = bucket.Put(ctx, key, value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Update implements [Store].
func (j *JetStream) Update(ctx context.Context, key string, change func([]byte) ([]byte, error)) error {
	bucket, err := j.bucketOf(key)
	if err != nil {
		return err
	}
	for {
		value, revision, err := bucket.Get(ctx, key)
		if err == nil {
			value, err = change(value)
		}
		if err != nil {
			return err
		}
		if swapped, err := bucket.Swap(ctx, key, value, revision); swapped || err != nil {
			return err
		}
	}
}

// Each implements [Store].
func (j *JetStream) Each(ctx context.Context, prefix string, visit func(string, []byte)) error {
	keys := []string{prefix}
	if prefix == "" {
		keys = append(keys, ServerKey)
	}
	for _, key := range keys {
		bucket, err := j.bucketOf(key)
		if err == nil {
			err = bucket.Each(ctx, prefix, visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
