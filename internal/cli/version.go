package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// version is set by the linker, and by nothing else.
var version string

func describeVersion() string {
	number := version
	if info, ok := debug.ReadBuildInfo(); number == "" && ok {
		number = strings.TrimPrefix(info.Main.Version, "v")
	}
	return fmt.Sprintf("volley %s, protocol %d, %s %s/%s", number, wire.Version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
