package rig

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

//go:embed misfits.js
var misfits string

// Misfits describes whatever overlaps, leaves the safe area or is cut off on the page now, and each of the selectors
// that finds nothing wholly in view.
func (b *Browser) Misfits(wanted ...string) []string {
	b.owner.Helper()
	b.AwaitFrame()
	return Eval[[]string](b, invocation(b, misfits, wanted))
}

// Barriers is what axe-core finds wrong with the page now, under all of its default rules.
func (b *Browser) Barriers() []string {
	b.owner.Helper()
	if Eval[bool](b, "window.axe === undefined") {
		_, here, _, _ := runtime.Caller(0)
		axe, err := os.ReadFile(filepath.Join(filepath.Dir(here), "../../../web/node_modules/axe-core/axe.min.js"))
		Check(b.owner, "reading axe-core", err)
		Eval[bool](b, string(axe)+"\n;true")
	}
	// What is still fading in has too little contrast.
	b.Misfits()
	return Eval[[]string](b, `axe.run({resultTypes: ["violations"]}).then(({violations}) =>
		violations.flatMap(({id, nodes}) => nodes.map(node => [id, node.html, node.failureSummary].join(": "))))`)
}

// MenuPages waits for the menu, and gives the ids of its pages.
func (b *Browser) MenuPages() []string {
	b.owner.Helper()
	b.Await(ID("menu"))
	return Eval[[]string](b, `Array.from(`+Query(ID("menu"))+`.querySelectorAll("[data-testid^=tab-]"), tab => tab.dataset.testid.slice(4))`)
}

// invocation is an expression that calls the function which a script holds.
func invocation(b *Browser, script string, argument []string) string {
	b.owner.Helper()
	listed, err := json.Marshal(append([]string{}, argument...))
	Check(b.owner, "listing an argument", err)
	return fmt.Sprintf("(%s)(%s)", strings.TrimRight(script, ";\n"), listed)
}
