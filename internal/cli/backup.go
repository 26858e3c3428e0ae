package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/volley-game/volley/internal/ops/cluster"
	"github.com/volley-game/volley/internal/ops/store"
)

// storeFlags say where a server stores its rooms, in the words of its own flags.
type storeFlags struct {
	stateFlags
	Listen string `placeholder:"ADDRESS" help:"The server's --listen. It matters only without --state-dir, where each port has rooms of its own."`
	NATS   secret `name:"nats" placeholder:"URL" help:"The server's --nats, if it has one."`
}

// database is the file that the server uses. Without --listen, that is the only one in the default folder.
func (f *storeFlags) database(program Program) (string, error) {
	folder, err := f.stateDir(program)
	if err != nil {
		return "", err
	}
	if f.StateDir == "" && f.Listen == "" {
		// The pattern is valid.
		switch names, _ := fs.Glob(os.DirFS(folder), "rooms-*.db"); {
		case len(names) == 1:
			return filepath.Join(folder, names[0]), nil
		case len(names) > 1:
			return "", fmt.Errorf("%s has the rooms of several servers (%s): say which with --listen", folder, strings.Join(names, ", "))
		}
	}
	web := webFlags{Listen: f.Listen}
	if file := f.roomsFile(folder, web.address(false)); file != "" && !strings.HasSuffix(file, "-") {
		return file + ".db", nil
	}
	return "", errors.New("--listen must have a fixed port, such as :8080")
}

// withNATS calls use with the store that the servers share.
func (f *storeFlags) withNATS(ctx context.Context, use func(store.Store) error) error {
	if err := cluster.CheckURLs(string(f.NATS)); err != nil {
		return fmt.Errorf("--nats: %w", err)
	}
	session, err := cluster.Dial(string(f.NATS))
	if err != nil {
		return fmt.Errorf("cannot use NATS: %w", err)
	}
	defer session.Close()
	var shared store.JetStream
	if err := shared.Attach(ctx, session); err != nil {
		return fmt.Errorf("cannot use NATS: %w", err)
	}
	return use(&shared)
}

type backupCommand struct {
	File string `arg:"" help:"The file to write. It holds the server's key, so keep it private."`
	storeFlags
}

func (c *backupCommand) Run(ctx context.Context, console console) error {
	if err := c.write(ctx, console.program); err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	fmt.Fprintf(console.out, "Saved the rooms in %s.\n", c.File)
	return nil
}

func (c *backupCommand) write(ctx context.Context, program Program) error {
	if err := checkReplaceable(c.File); err != nil {
		return err
	}
	if c.NATS != "" {
		return c.withNATS(ctx, func(shared store.Store) error { return store.Backup(ctx, shared, c.File) })
	}
	database, err := c.database(program)
	if err != nil {
		return err
	}
	from, err := os.Stat(database)
	if err != nil {
		return fmt.Errorf("%w; give this command the server's --state-dir or --nats, and run it as the server's user", err)
	}
	if to, err := os.Stat(c.File); err == nil && os.SameFile(from, to) {
		return fmt.Errorf("%s is the server's own database", c.File)
	}
	return store.BackupFile(ctx, database, c.File)
}

// checkReplaceable lets a backup take the place of an earlier one or an empty file, and of nothing else.
func checkReplaceable(path string) error {
	if info, _ := os.Stat(path); info == nil || info.Mode().IsRegular() && info.Size() == 0 {
		return nil
	}
	earlier, err := store.ReadFile(path)
	if err != nil {
		return fmt.Errorf("only an earlier backup is replaced, so choose another name: %w", err)
	}
	earlier.Close()
	return nil
}

type restoreCommand struct {
	File string `arg:"" help:"A file that \"volley backup\" wrote."`
	storeFlags
}

func (c *restoreCommand) Run(ctx context.Context, console console) error {
	backup, err := store.ReadFile(c.File)
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	defer backup.Close()
	if c.NATS != "" {
		err = c.withNATS(ctx, func(shared store.Store) error { return restoreShared(ctx, backup, shared) })
	} else {
		err = c.restoreFile(ctx, backup, console)
	}
	if err == nil {
		fmt.Fprintln(console.out, "Restored the rooms. Start the server.")
	}
	return err
}

func (c *restoreCommand) restoreFile(ctx context.Context, backup store.Store, console console) error {
	database, err := c.database(console.program)
	if err != nil {
		return err
	}
	former, err := store.RestoreFile(ctx, backup, database)
	if former != "" {
		fmt.Fprintf(console.out, "The rooms that were there are now in %s.\n", former)
	}
	return err
}

// restoreShared refuses a NATS that has rooms, whose passwords would not fit the backup's key.
func restoreShared(ctx context.Context, backup, shared store.Store) error {
	var inUse error
	err := shared.Each(ctx, "", func(key string, _ []byte) {
		if key != store.ServerKey {
			inUse = errors.New("that NATS has rooms already: stop the servers, and delete the bucket volley_v2_store first")
		}
	})
	if err = cmp.Or(err, inUse); err != nil {
		return err
	}
	return store.Copy(ctx, backup, shared)
}
