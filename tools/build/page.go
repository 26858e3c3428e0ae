package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// buildBundler compiles the scripts in web/tools.
func (p *project) buildBundler(ctx context.Context) error {
	_, err := output(ctx, p.web, nil, "npm", "run", "--silent", "tools")
	return err
}

func (p *project) buildPage(ctx context.Context) error {
	sizes, err := p.bundle(ctx, p.dist, "full")
	if err == nil {
		fmt.Println(sizes)
	}
	return err
}

// bundle writes the page and the project's public files into a folder, and returns the bundler's report.
func (p *project) bundle(ctx context.Context, folder, mode string) (string, error) {
	report, err := output(ctx, p.web, []string{"NO_COLOR=1"}, "node", "build/tools/page.js", folder, mode)
	if err != nil {
		return "", err
	}
	return report, p.copyPublic(folder)
}

// publicFolder is where the project's public files are served, apart from any name that the page has.
const publicFolder = "public"

func (p *project) copyPublic(folder string) error {
	if _, err := os.Stat(filepath.Join(p.root, publicFolder)); errors.Is(err, fs.ErrNotExist) {
		return os.RemoveAll(filepath.Join(folder, publicFolder))
	}
	if err := os.MkdirAll(filepath.Join(folder, publicFolder), 0o755); err != nil {
		return err
	}
	return mirror(os.DirFS(p.root), publicFolder, folder)
}

// checkViews checks the types of the project's own views, which the bundler does not.
func (p *project) checkViews(ctx context.Context) error {
	views := p.viewsOf(p.root)
	if _, err := os.Stat(views); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := inTurn(ctx, p.stage, p.generate); err != nil {
		return err
	}
	config := p.inWeb("build/tsconfig.json")
	text := fmt.Appendf(nil, `{"extends": "../src/generated/tsconfig.views.json", "include": [%q]}`, filepath.ToSlash(views))
	if err := writeIfChanged(config, text); err != nil {
		return err
	}
	_, err := output(ctx, p.root, nil, "node", p.inWeb("node_modules/typescript/bin/tsc"), "--project", config)
	return err
}
