package examples

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTutorialsCodeIsTakenFromTheExamples(t *testing.T) {
	block := regexp.MustCompile("(?s)(?:<!-- (\\S+) -->\n)?```(?:go|ts|js)\n(.*?)\n```")
	for _, page := range []string{"README.md", "client.md"} {
		text, err := os.ReadFile(filepath.Join("../../docs/making-a-game", page))
		require.NoError(t, err)
		blocks := block.FindAllStringSubmatch(string(text), -1)
		require.NotEmpty(t, blocks)
		for _, found := range blocks {
			example, err := os.ReadFile(filepath.Join("../..", found[1]))
			require.NoError(t, err, "%s must name the example that holds:\n%s", page, found[2])
			assert.Contains(t, string(example), found[2], page)
		}
	}
}
