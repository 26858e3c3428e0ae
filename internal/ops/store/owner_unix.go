//go:build unix

package store

import (
	"os"
	"path/filepath"
	"syscall"
)

// giveToFoldersOwner lets a server open a file that root has put in its folder.
func giveToFoldersOwner(path string) error {
	folder, err := os.Stat(filepath.Dir(path))
	if err != nil || os.Geteuid() != 0 {
		return err
	}
	owner := folder.Sys().(*syscall.Stat_t)
	return os.Lchown(path, int(owner.Uid), int(owner.Gid))
}
