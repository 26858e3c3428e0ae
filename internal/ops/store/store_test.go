package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.etcd.io/bbolt"

	"github.com/volley-game/volley/internal/ops/cluster"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/testkit/nats"
)

type values = map[string][]byte

func openFile(t *testing.T, path string) *File {
	t.Helper()
	f, err := OpenFile(path)
	require.NoError(t, err)
	t.Cleanup(f.Close)
	return f
}

func newPath(t *testing.T) string {
	t.Helper()
	return filepath.Join(t.TempDir(), "rooms.db")
}

func eachKind(t *testing.T, test func(*testing.T, Store)) {
	t.Helper()
	t.Run("memory", func(t *testing.T) { test(t, NewMemory()) })
	t.Run("file", func(t *testing.T) { test(t, openFile(t, newPath(t))) })
	t.Run("jetstream", func(t *testing.T) {
		session, err := cluster.Dial(nats.Start(t, t.TempDir()).URL)
		require.NoError(t, err)
		defer session.Close()
		var s JetStream
		require.NoError(t, s.Attach(t.Context(), session))
		test(t, &s)
	})
}

type lister interface {
	Each(context.Context, string, func(string, []byte)) error
}

func list(t *testing.T, s lister, prefix string) (found []string) {
	t.Helper()
	require.NoError(t, s.Each(t.Context(), prefix, func(key string, value []byte) { found = append(found, key+"="+string(value)) }))
	return found
}

func TestValuesAreWrittenListedAndDeleted(t *testing.T) {
	eachKind(t, func(t *testing.T, s Store) {
		assert.Empty(t, list(t, s, ""))
		require.NoError(t, s.Put(t.Context(), values{"a.x.1": []byte("1"), "a.x.2": []byte("2"), "a.xy.1": []byte("3"), ServerKey: []byte("k")}))
		assert.ElementsMatch(t, []string{"a.x.1=1", "a.x.2=2"}, list(t, s, "a.x."))
		require.NoError(t, s.Put(t.Context(), values{"a.x.1": nil, "a.x.2": []byte("4"), "never.there": nil}))
		assert.ElementsMatch(t, []string{"a.x.2=4", "a.xy.1=3", "key=k"}, list(t, s, ""))
		for key, want := range (values{"a.x.1": nil, "a.x.2": []byte("4")}) {
			value, err := s.Get(t.Context(), key)
			require.NoError(t, err)
			assert.Equal(t, want, value)
		}
	})
}

func TestUpdatesAtOnceLoseNothingAndARefusedOneChangesNothing(t *testing.T) {
	eachKind(t, func(t *testing.T, s Store) {
		var writers sync.WaitGroup
		for range 8 {
			writers.Go(func() {
				assert.NoError(t, s.Update(t.Context(), "count", func(old []byte) ([]byte, error) {
					n, _ := strconv.Atoi(string(old))
					return []byte(strconv.Itoa(n + 1)), nil
				}))
			})
		}
		writers.Wait()
		no := errors.New("no")
		require.ErrorIs(t, s.Update(t.Context(), "count", func([]byte) ([]byte, error) { return []byte("0"), no }), no)
		assert.Equal(t, []string{"count=8"}, list(t, s, ""))
	})
}

func TestListEndsThoughItsKeysAreBeingDeleted(t *testing.T) {
	eachKind(t, func(t *testing.T, s Store) {
		for range 30 {
			require.NoError(t, s.Put(t.Context(), values{"a.1": []byte("1"), "a.2": []byte("2")}))
			var deleting sync.WaitGroup
			deleting.Go(func() { assert.NoError(t, s.Put(t.Context(), values{"a.2": nil})) })
			assert.Contains(t, list(t, s, "a."), "a.1=1")
			deleting.Wait()
		}
	})
}

func TestBackupOfEachKindRestoresWhole(t *testing.T) {
	eachKind(t, func(t *testing.T, s Store) {
		many := values{ServerKey: []byte("k")}
		for n := range maxBatch + 1 {
			many[fmt.Sprintf("a.%d", n)] = []byte("v")
		}
		require.NoError(t, s.Put(t.Context(), many))
		path := newPath(t)
		require.NoError(t, Backup(t.Context(), s, path))
		assert.ElementsMatch(t, list(t, s, ""), list(t, openFile(t, path), ""))
	})
}

func TestOpenFileIsRefusedToASecondServerButNotToABackup(t *testing.T) {
	t.Parallel()
	path, backup := newPath(t), newPath(t)
	f := openFile(t, path)
	require.NoError(t, f.Put(t.Context(), values{"a": []byte("kept"), "b": []byte("a pupil's name")}))
	require.NoError(t, f.Put(t.Context(), values{"b": nil}))
	_, err := OpenFile(path)
	require.ErrorIs(t, err, ErrInUse)
	_, err = RestoreFile(t.Context(), NewMemory(), path)
	require.ErrorIs(t, err, ErrInUse)

	testkit.Run(t, f.ServeSnapshots)
	require.NoError(t, BackupFile(t.Context(), path, backup))
	content, err := os.ReadFile(backup)
	require.NoError(t, err)
	assert.NotContains(t, string(content), "a pupil's name")
	assert.Equal(t, []string{"a=kept"}, list(t, openFile(t, backup), ""))
}

func TestRestoreKeepsTheDatabaseThatItReplaces(t *testing.T) {
	path := newPath(t)
	var formers []string
	for _, text := range []string{"1", "2", "3"} {
		from := NewMemory()
		require.NoError(t, from.Put(t.Context(), values{"a": []byte(text)}))
		former, err := RestoreFile(t.Context(), from, path)
		require.NoError(t, err)
		formers = append(formers, former)
	}
	assert.Empty(t, formers[0])
	for want, path := range map[string]string{"a=1": formers[1], "a=2": formers[2], "a=3": path} {
		assert.Equal(t, []string{want}, list(t, openFile(t, path), ""))
	}
}

func TestFileThatCannotBeUsedSaysWhy(t *testing.T) {
	path := newPath(t)
	f := openFile(t, path)
	require.NoError(t, f.Put(t.Context(), values{"a": []byte(strings.Repeat("x", 1<<20))}))
	f.Close()
	whole, err := os.ReadFile(path)
	require.NoError(t, err)
	for name, content := range map[string][]byte{
		"empty": {}, "cut short": whole[:200], "cut in half": whole[:64<<10], "text": []byte(strings.Repeat("rooms\n", 9000)),
	} {
		damaged := newPath(t)
		require.NoError(t, os.WriteFile(damaged, content, 0o600))
		_, err := OpenFile(damaged)
		require.ErrorIs(t, err, ErrDamaged, name)
	}

	db, err := bbolt.Open(path, 0o600, nil)
	require.NoError(t, err)
	require.NoError(t, db.Update(func(tx *bbolt.Tx) error {
		_, err := tx.CreateBucket([]byte("volley_v3"))
		return errors.Join(err, tx.DeleteBucket([]byte(bucketName)))
	}))
	require.NoError(t, db.Close())
	_, err = OpenFile(path)
	require.ErrorIs(t, err, ErrNewer)
}

func TestBufferShowsWhatIsQueuedAndWritesItOnceTheDiskWorks(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "state")
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	f := openFile(t, filepath.Join(obstacle, "rooms.db"))
	var failures atomic.Int32
	b := NewBuffer(f, func(err error) {
		if err != nil {
			failures.Add(1)
		}
	})
	testkit.Run(t, func(ctx context.Context) error { b.Run(ctx, time.Millisecond); return nil })
	b.Queue("a.1", []byte("old"))
	b.Queue("a.2", []byte("gone"))
	b.Queue("a.1", []byte("new"))
	b.Queue("a.2", nil)
	require.Error(t, b.Flush(t.Context()))
	require.Error(t, b.Update(t.Context(), "a.1", func([]byte) ([]byte, error) { return []byte("refused"), nil }))
	assert.Equal(t, []string{"a.1=new"}, list(t, b, "a."))
	testkit.Until(t, "it is tried again", func() bool { return failures.Load() > 3 })

	require.NoError(t, os.Remove(obstacle))
	testkit.Until(t, "the queue is written", func() bool { return b.Len() == 0 })
	assert.Equal(t, []string{"a.1=new"}, list(t, f, ""))
}

func TestBufferIsBounded(t *testing.T) {
	var last error
	b := NewBuffer(NewMemory(), func(err error) { last = err })
	large := make([]byte, 1<<20)
	for n := range 2 * maxQueuedBytes / len(large) {
		b.Queue(strconv.Itoa(n), large)
	}
	require.ErrorIs(t, last, ErrQueueFull)
	assert.Equal(t, maxQueuedBytes/len(large)-1, b.Len())
}
