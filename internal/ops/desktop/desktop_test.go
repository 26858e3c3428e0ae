package desktop

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyAFileManagersStartIsADoubleClick(t *testing.T) {
	exe, whole := []string{`C:\Games\volley.exe`}, []string{"/Users/ana/volley"}
	for name, c := range map[string]struct {
		start start
		want  bool
	}{
		"Explorer":              {start{system: "windows", args: exe, sharers: 1}, true},
		"a Windows shell":       {start{system: "windows", args: exe, sharers: 2}, false},
		"a Windows service":     {start{system: "windows", args: exe}, false},
		"a shortcut with flags": {start{system: "windows", args: append(exe, "host"), sharers: 1}, false},
		"Finder":                {start{system: "darwin", args: whole, terminal: "Apple_Terminal"}, true},
		"typed in Terminal":     {start{system: "darwin", args: []string{"./volley"}, terminal: "Apple_Terminal"}, false},
		"launchd":               {start{system: "darwin", args: whole}, false},
		"Linux":                 {start{system: "linux", args: whole}, false},
	} {
		assert.Equal(t, c.want, c.start.byDoubleClick(), name)
	}
}
