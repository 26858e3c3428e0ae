package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/ini.v1"
)

// maxSettingsFile is in bytes.
const maxSettingsFile = 1 << 20

// readText reads a small file as any editor saves it: in UTF-8, or in whatever its byte order mark says.
func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())), maxSettingsFile+1))
	if len(text) > maxSettingsFile {
		return "", fmt.Errorf("%s is too long for a file of settings", path)
	}
	return string(text), err
}

// garbled reports whether a text was not in the encoding that [readText] took it for.
func garbled(text string) bool { return strings.ContainsAny(text, string(utf8.RuneError)+"\x00") }

// envLine matches a blank line, a comment, or the start of an assignment.
var envLine = regexp.MustCompile(`^\s*($|[#;]|(export )?[A-Za-z_][\w-]*\s*=)`)

// A shell takes a # after a space for a comment, and systemd for part of the value. Only quotes settle it.
var (
	lateComment = regexp.MustCompile(`^[\w\s-]+=.*\s#`)
	quotedValue = regexp.MustCompile(`^[\w\s-]+=\s*("[^"]*"|'[^']*')\s*$`)
)

// parseEnvFile reads NAME=value lines. As in systemd's EnvironmentFile, a $ or a # in a value stands for itself.
// The dotenv libraries expand the one and stop at the other, so that one file would give two passwords.
func parseEnvFile(text string) (map[string]string, error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	// The library's errors quote the line, which may hold a secret.
	for i, line := range strings.Split(text, "\n") {
		switch {
		case !envLine.MatchString(line):
			return nil, fmt.Errorf("line %d is not NAME=value", i+1)
		case lateComment.MatchString(line) && !quotedValue.MatchString(line):
			return nil, fmt.Errorf("line %d has a # after its value: give a comment a line of its own, or put the whole value in quotes", i+1)
		}
	}
	file, err := ini.LoadSources(ini.LoadOptions{KeyValueDelimiters: "=", IgnoreInlineComment: true, IgnoreContinuation: true}, []byte(text))
	if err != nil {
		return nil, errors.New("a value's quotes are not closed")
	}
	variables := map[string]string{}
	for _, key := range file.Section("").Keys() {
		name := strings.TrimPrefix(key.Name(), "export ")
		if garbled(key.Value()) {
			return nil, fmt.Errorf("the value of %s is not UTF-8: save the file as that", name)
		}
		variables[name] = key.Value()
	}
	return variables, nil
}

// loadEnvFile sets the variables of a file, but for those that the environment has already.
func loadEnvFile(path string) error {
	text, err := readText(path)
	if err != nil {
		return err
	}
	variables, err := parseEnvFile(text)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for name, value := range variables {
		if value == "" || os.Getenv(name) != "" {
			continue
		}
		if err := os.Setenv(name, value); err != nil {
			return fmt.Errorf("%s: %s: %w", path, name, err)
		}
	}
	return nil
}
