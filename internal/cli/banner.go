package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	qrcode "github.com/skip2/go-qrcode"
)

// maxSharedLinks keeps a machine with many bridges from filling the screen.
const maxSharedLinks = 3

// line is one labelled fact.
type line struct{ label, text string }

// banner is what the terminal shows before the logs.
type banner struct {
	// local and shared are the page's links, for this machine and for others.
	local  string
	shared []line
	// ports names the listeners that a firewall must let through, and inside those on loopback.
	ports, inside []string
	// facts are what is advertised, and where else to look.
	facts    []line
	warnings []string
	advice   string
}

func (b *banner) add(label string, texts ...string) {
	for _, text := range texts {
		b.facts = append(b.facts, line{label, text})
	}
}

func (b *banner) warn(text string) { b.warnings = append(b.warnings, text) }

// show prints the banner for a person, or logs it for a program.
func (b *banner) show(console console) {
	if !console.json {
		b.print(console.out)
		return
	}
	facts := map[string][]string{}
	for _, fact := range append(b.links(), b.facts...) {
		if fact.label != "" {
			key := strings.ToLower(fact.label)
			facts[key] = append(facts[key], fact.text)
		}
	}
	console.log.Info("running", "version", describeVersion(), "open", b.ports, "addresses", facts)
	for _, warning := range b.warnings {
		console.log.Warn(warning)
	}
}

func (b *banner) links() (links []line) {
	if b.local != "" {
		links = append(links, line{"Local", b.local})
	}
	return append(links, b.shared[:min(len(b.shared), maxSharedLinks)]...)
}

func (b *banner) print(out io.Writer) {
	paragraphs := []string{"  Volley is running. Ctrl-C stops it.\n", table(b.links())}
	switch {
	case len(b.shared) > 0:
		paragraphs = append(paragraphs, qr(b.shared[0].text, isTerminal(out)))
	case b.local != "":
		paragraphs = append(paragraphs, "  Only this machine can join. Others need a network, and a --listen address on it.\n")
	}
	ports := []line{{"Open", strings.Join(b.ports, ", ")}, {"Inside", strings.Join(b.inside, ", ")}}
	paragraphs = append(paragraphs, table(append(ports, b.facts...)))
	for _, note := range append([]string{b.advice}, b.warnings...) {
		if note != "" {
			paragraphs = append(paragraphs, "  "+note+"\n")
		}
	}
	paragraphs = slices.DeleteFunc(paragraphs, func(text string) bool { return text == "" })
	fmt.Fprint(out, "\n"+strings.Join(paragraphs, "\n")+"\n")
}

func table(lines []line) string {
	var text strings.Builder
	for _, l := range lines {
		if l.text != "" {
			fmt.Fprintf(&text, "  %-7s%s\n", l.label, l.text)
		}
	}
	return text.String()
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
