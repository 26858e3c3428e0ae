package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	qrcode "github.com/skip2/go-qrcode"
)

// maxSharedLinks keeps a machine with many bridges from filling the screen.
const maxSharedLinks = 3

// banner is what the terminal shows before the logs.
type banner struct {
	local  link
	shared []link
	// ports names the listeners, for whoever sets up a firewall.
	ports []string
}

func (b banner) print(out io.Writer) {
	var text strings.Builder
	fmt.Fprintf(&text, "\n  Volley is running.\n\n  %-7s%s\n", b.local.label, b.local.url)
	for _, l := range b.shared[:min(len(b.shared), maxSharedLinks)] {
		fmt.Fprintf(&text, "  %-7s%s\n", l.label, l.url)
	}
	if len(b.shared) == 0 {
		text.WriteString("\n  Only this machine can join. Others need a network, and a --listen address on it.\n")
	} else {
		text.WriteString("\n" + qr(b.shared[0].url, isTerminal(out)))
	}
	fmt.Fprintf(&text, "\n  %-7s%s\n  Ctrl-C stops it.\n\n", "Ports", strings.Join(b.ports, ", "))
	fmt.Fprint(out, text.String())
}

// qr draws a link with two modules to a character. The ink is the code's light
// part, so a terminal is given white on black whatever its own colours.
func qr(url string, coloured bool) string {
	code, err := qrcode.New(url, qrcode.Low)
	if err != nil {
		return ""
	}
	var text strings.Builder
	for row := range strings.Lines(code.ToSmallString(false)) {
		row = strings.TrimSuffix(row, "\n")
		if coloured {
			row = "\x1b[97;40m" + row + "\x1b[0m"
		}
		text.WriteString("  " + row + "\n")
	}
	return text.String()
}

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	if !ok || os.Getenv("TERM") == "" || os.Getenv("TERM") == "dumb" || os.Getenv("NO_COLOR") != "" {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
