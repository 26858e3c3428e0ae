// Release builds what `make dist` gives: for each target an archive, for Linux also a
// .deb, then volley.html, the npm package, the third-party notices and the checksums. It
// runs from the repository's root once the page is built, and must not import any other
// package of this module.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	noticesName   = "THIRD-PARTY-NOTICES.txt"
	checksumsName = "SHA256SUMS"
)

// target is a system and a processor, as Go names them.
type target struct{ system, processor string }

func (t target) environment() []string {
	return []string{"CGO_ENABLED=0", "GOOS=" + t.system, "GOARCH=" + t.processor}
}

type release struct {
	version, linkFlags string
	out, nfpm          string
	// made names the files in out that the checksums cover.
	made []string
}

func main() {
	log.SetFlags(0)
	var r release
	flag.StringVar(&r.version, "version", "", "the version in the files' names")
	flag.StringVar(&r.linkFlags, "ldflags", "", "the linker's flags")
	flag.StringVar(&r.out, "out", "dist", "the folder to write to")
	flag.StringVar(&r.nfpm, "nfpm", "nfpm", "the packager's path")
	flag.Parse()
	if err := r.run(flag.Args()); err != nil {
		log.Fatal("release: ", err)
	}
}

func (r *release) run(names []string) error {
	var targets []target
	for _, name := range names {
		system, processor, ok := strings.Cut(name, "/")
		if !ok {
			return fmt.Errorf("%q is not a target, such as linux/amd64", name)
		}
		targets = append(targets, target{system, processor})
	}
	if len(targets) == 0 || r.version == "" {
		return errors.New("give -version and at least one target")
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	r.removeLast()
	text, err := notices(targets)
	if err != nil {
		return err
	}
	if err := os.WriteFile(r.output(noticesName), []byte(text), 0o644); err != nil {
		return err
	}
	for _, t := range targets {
		if err := r.build(t); err != nil {
			return fmt.Errorf("%s/%s: %w", t.system, t.processor, err)
		}
	}
	pageNotices, err := notices(nil)
	if err != nil {
		return err
	}
	if err := errors.Join(r.writeSingleFile(portableFolder, pageNotices), r.writePackage(portableFolder, pageNotices)); err != nil {
		return err
	}
	return r.writeChecksums()
}

// removeLast removes the files of the release before, as its checksums name them, and no others.
func (r *release) removeLast() {
	// There may have been none, and a file that cannot be removed does no harm.
	sums, _ := os.ReadFile(filepath.Join(r.out, checksumsName))
	for line := range strings.Lines(string(sums)) {
		if _, name, ok := strings.Cut(strings.TrimSpace(line), "  "); ok && filepath.IsLocal(name) {
			_ = os.Remove(filepath.Join(r.out, name))
		}
	}
}

// output gives the path of a file of the release, and notes it for the checksums.
func (r *release) output(name string) string {
	r.made = append(r.made, name)
	path := filepath.Join(r.out, name)
	log.Print(path)
	return path
}

func (r *release) build(t target) error {
	stage, err := os.MkdirTemp("", "volley-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	binary, pack, extension := filepath.Join(stage, "volley"), writeTarGz, ".tar.gz"
	if t.system == "windows" {
		binary, pack, extension = binary+".exe", writeZip, ".zip"
	}
	if _, err := command(t.environment(), "go", "build", "-trimpath", "-ldflags", r.linkFlags, "-o", binary, "."); err != nil {
		return err
	}
	noticesPath := filepath.Join(r.out, noticesName)
	folder := strings.Join([]string{"volley", r.version, t.system, t.processor}, "_")
	contents := []string{binary, "LICENSE", noticesPath, "docs/server/self-hosting.md", "docs/server/command.md"}
	if err := writeArchive(r.output(folder+extension), pack, folder, contents); err != nil || t.system != "linux" {
		return err
	}
	deb := r.output(fmt.Sprintf("volley_%s_%s.deb", r.version, t.processor))
	variables := []string{"VERSION=" + r.version, "ARCH=" + t.processor, "BINARY=" + binary, "NOTICES=" + noticesPath}
	_, err = command(variables, r.nfpm, "package", "--config", "deploy/debian/nfpm.yaml", "--packager", "deb", "--target", deb)
	return err
}

// writeChecksums writes what `sha256sum --check` reads.
func (r *release) writeChecksums() error {
	var sums []byte
	for _, name := range r.made {
		data, err := os.ReadFile(filepath.Join(r.out, name))
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(r.output(checksumsName), sums, 0o644)
}

// command runs a program with more variables, and returns what it prints.
func command(variables []string, name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), variables...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", name, args[0], err, out)
	}
	return string(out), nil
}
