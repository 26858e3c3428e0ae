//go:build !unix

package store

// giveToFoldersOwner has nothing to do where a file takes its rights from its folder.
func giveToFoldersOwner(string) error { return nil }
