package admin

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/volley-game/volley/internal/ops/statefile"
)

// MinToken is the length of the shortest token that a server takes, in bytes.
const MinToken = 16

func tokenFile(stateDir string) statefile.File {
	return statefile.File{Path: filepath.Join(stateDir, "admin-token"), Kind: "admin-token", Version: 1, MaxSize: 1 << 10}
}

// ReadToken returns the token that is kept in a state folder.
func ReadToken(stateDir string) (string, error) {
	token, err := tokenFile(stateDir).Read()
	return string(token), err
}

// EnsureToken is [ReadToken], after making a token if there is none. Only the file's owner can read it.
func EnsureToken(stateDir string) (string, error) {
	if token, err := ReadToken(stateDir); !errors.Is(err, fs.ErrNotExist) {
		return token, err
	}
	// Another server may make the file at the same moment.
	if err := tokenFile(stateDir).Create([]byte(rand.Text())); err != nil {
		return "", err
	}
	return ReadToken(stateDir)
}
