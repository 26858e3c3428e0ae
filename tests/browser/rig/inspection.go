package rig

import (
	_ "embed"
	"os"
	"path/filepath"
	"runtime"
)

//go:embed misfits.js
var misfits string

// Misfits describes whatever overlaps, leaves the safe area or is cut off on the page now.
func (b *Browser) Misfits() []string {
	b.owner.Helper()
	b.AwaitFrame()
	return Eval[[]string](b, misfits)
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
