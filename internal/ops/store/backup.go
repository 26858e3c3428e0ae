package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"go.etcd.io/bbolt"
)

// Backup writes a store as a database file, in place of any that is there. The file has nothing of what has been
// deleted, which a copy of a database would.
func Backup(ctx context.Context, from Store, path string) error {
	return draftBolt(path, func(db *bbolt.DB) error { return Copy(ctx, from, &File{db: db}) }, os.Rename)
}

// Copy puts all of one store's values in another.
func Copy(ctx context.Context, from, to Store) error {
	var failure error
	batch := map[string][]byte{}
	flush := func() {
		if failure == nil {
			failure = cmp.Or(ctx.Err(), to.Put(ctx, batch))
		}
		clear(batch)
	}
	err := from.Each(ctx, "", func(key string, value []byte) {
		batch[key] = bytes.Clone(value)
		if len(batch) == maxBatch {
			flush()
		}
	})
	flush()
	return cmp.Or(err, failure)
}

// BackupFile is [Backup] of the store in a file, whether or not a server has that open.
func BackupFile(ctx context.Context, database, path string) error {
	from, err := ReadFile(database)
	if errors.Is(err, ErrInUse) {
		snapshot := path + ".snapshot"
		defer os.Remove(snapshot)
		if err := fetchSnapshot(ctx, database, snapshot); err != nil {
			return fmt.Errorf("the server that has %s gave no copy of it: %w", database, err)
		}
		from, err = ReadFile(snapshot)
	}
	if err != nil {
		return err
	}
	defer from.Close()
	return Backup(ctx, from, path)
}

// RestoreFile makes a copy of a store the database at a path. It returns the new name of any that was there.
func RestoreFile(ctx context.Context, from Store, database string) (former string, err error) {
	if last, err := ReadFile(database); err == nil {
		last.Close()
	} else if errors.Is(err, ErrInUse) {
		return "", fmt.Errorf("%w: stop it first", err)
	}
	if err := os.MkdirAll(filepath.Dir(database), 0o700); err != nil {
		return "", err
	}
	err = draftBolt(database, func(db *bbolt.DB) error { return Copy(ctx, from, &File{db: db}) }, func(draft, path string) (err error) {
		if err := giveToFoldersOwner(draft); err != nil {
			return err
		}
		if exists(path) {
			if former, err = SetAside(path, "replaced"); err != nil {
				return err
			}
		}
		return os.Rename(draft, path)
	})
	return former, err
}

// SetAside renames a database, and never over another.
func SetAside(path, why string) (renamed string, _ error) {
	renamed = path + "." + why
	for n := 2; exists(renamed); n++ {
		renamed = fmt.Sprintf("%s.%s-%d", path, why, n)
	}
	return renamed, os.Rename(path, renamed)
}
