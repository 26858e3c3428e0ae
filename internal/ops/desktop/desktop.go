// Package desktop tells a double click from a typed command. It must not import any other package of this module.
package desktop

import (
	"os"
	"path"
	"runtime"
)

// DoubleClicked reports whether the program was started from a file manager.
func DoubleClicked() bool {
	return start{system: runtime.GOOS, args: os.Args, terminal: os.Getenv("TERM_PROGRAM"), sharers: consoleSharers()}.byDoubleClick()
}

// start is what is known of how the program began.
type start struct {
	system   string
	args     []string
	terminal string
	// sharers counts the processes on the program's console, on Windows.
	sharers int
}

func (s start) byDoubleClick() bool {
	if len(s.args) != 1 {
		return false
	}
	switch s.system {
	case "windows":
		// Explorer makes a console for the program alone, and a shell shares its own.
		return s.sharers == 1
	case "darwin":
		// Finder has Terminal run the whole path, which people seldom type.
		return s.terminal == "Apple_Terminal" && path.IsAbs(s.args[0])
	}
	return false
}
