package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOpenHandsTheLocalLinkToTheDesktop(t *testing.T) {
	folder := t.TempDir()
	desktop := running{t, filepath.Join(folder, "opened")}
	require.NoError(t, os.WriteFile(desktop.output, nil, 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" > "+desktop.output+"\n"), 0o700))
	t.Setenv("PATH", folder)
	assert.Equal(t, start(t, "--open").url(), desktop.await(`(.+)\n`))
}
