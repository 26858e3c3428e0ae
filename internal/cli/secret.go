package cli

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// secret is a password, a token, or a URL that may hold one. Each flag of this type has a twin, --NAME-file.
type secret string

const fileSuffix = "-file"

// UnmarshalText drops the white space that editors and clipboards leave around a text.
func (s *secret) UnmarshalText(text []byte) error {
	*s = secret(strings.TrimSpace(string(text)))
	return nil
}

func isSecret(flag *kong.Flag) bool { return flag.Target.Type() == reflect.TypeFor[secret]() }

// addFileFlags gives every secret of a command, and of those under it, its twin.
func addFileFlags(command *kong.Node) {
	var flags []*kong.Flag
	for _, flag := range command.Flags {
		flags = append(flags, flag)
		if isSecret(flag) {
			flags = append(flags, fileFlagFor(flag))
		}
	}
	command.Flags = flags
	for _, child := range command.Children {
		addFileFlags(child)
	}
}

func fileFlagFor(flag *kong.Flag) *kong.Flag {
	path := reflect.ValueOf(new(string)).Elem()
	twin := &kong.Flag{PlaceHolder: "FILE", Group: flag.Group}
	twin.Value = &kong.Value{
		Flag: twin, Name: flag.Name + fileSuffix, Help: "Reads --" + flag.Name + " from a file.",
		Tag: &kong.Tag{}, Target: path, Mapper: kong.NewRegistry().RegisterDefaults().ForValue(path),
	}
	return twin
}

// readSecretFiles sets each secret whose file is named. As ever, the command line overrides a variable.
func readSecretFiles(ctx *kong.Context) error {
	secrets := map[*kong.Flag]any{}
	for _, flag := range slices.DeleteFunc(ctx.Flags(), func(f *kong.Flag) bool { return !isSecret(f) }) {
		twin := flagNamed(ctx, flag.Name+fileSuffix)
		path, _ := ctx.FlagValue(twin).(string)
		switch typed, twinTyped := onCommandLine(ctx, flag), onCommandLine(ctx, twin); {
		case path == "", typed && !twinTyped:
			continue
		case typed:
			return fmt.Errorf("give --%s or --%s, not both", flag.Name, twin.Name)
		case !twinTyped && flag.Target.String() != "":
			return fmt.Errorf("set %s or %s, not both", flag.Envs[0], twin.Envs[0])
		}
		text, err := readSecret(path)
		if err != nil {
			return fmt.Errorf("--%s: %w", twin.Name, err)
		}
		secrets[flag] = text
	}
	ctx.AddResolver(kong.ResolverFunc(func(_ *kong.Context, _ *kong.Path, flag *kong.Flag) (any, error) { return secrets[flag], nil }))
	return nil
}

// readSecret refuses an empty file, which would leave the server open.
func readSecret(path string) (string, error) {
	text, err := readText(path)
	switch text = strings.TrimSpace(text); {
	case err != nil:
		return "", err
	case text == "":
		return "", fmt.Errorf("%s is empty", path)
	case garbled(text):
		return "", fmt.Errorf("%s is not UTF-8: save it as that", path)
	case strings.ContainsAny(text, "\r\n"):
		return "", fmt.Errorf("%s has several lines, and must hold only the secret", path)
	}
	return text, nil
}

// checkRequiredSecrets keeps a blank variable from satisfying a required flag.
func checkRequiredSecrets(ctx *kong.Context) error {
	for _, flag := range ctx.Flags() {
		if isSecret(flag) && flag.Required && flag.Target.String() == "" {
			return fmt.Errorf("--%s must not be empty", flag.Name)
		}
	}
	return nil
}

// flagNamed is for a flag that the chosen command is known to have.
func flagNamed(ctx *kong.Context, name string) *kong.Flag {
	flags := ctx.Flags()
	return flags[slices.IndexFunc(flags, func(f *kong.Flag) bool { return f.Name == name })]
}

func onCommandLine(ctx *kong.Context, flag *kong.Flag) bool {
	return slices.ContainsFunc(ctx.Path, func(p *kong.Path) bool { return p.Flag == flag })
}
