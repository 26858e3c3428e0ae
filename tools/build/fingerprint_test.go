package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlySourceFilesCauseABuild(t *testing.T) {
	root := t.TempDir()
	for path, counts := range map[string]bool{
		"games/tag/tag.go": true, "web/src/games/tag/view.ts": true, "web/src/app/ui/base.css": true,
		"games/tag/tag_test.go": false, "web/src/generated/tag.ts": false, "web/dist/index.html": false, "README.md": false,
		"tools/build/main.go": true, "public/canvas.js": true, ".volley/src/main.ts": false, "web/build/go/gen/main.go": false,
	} {
		before, file := fingerprintOf(root), filepath.Join(root, path)
		require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o755))
		require.NoError(t, os.WriteFile(file, nil, 0o644))
		assert.Equal(t, counts, fingerprintOf(root) != before, path)
	}
}
