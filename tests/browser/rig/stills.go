package rig

import (
	_ "embed"
	"fmt"
)

//go:embed stills.js
var stills string

// TakeStills waits until each selector has found something, in any order, and keeps a copy of the HUD and the menus as
// they were then. A screen that lasts three seconds can so be seen at many sizes, however slow the machine.
// It leaves the page with its touch controls.
func (b *Browser) TakeStills(selectors ...string) {
	b.owner.Helper()
	Eval[bool](b, invocation(b, stills, selectors))
	for _, selector := range selectors {
		b.until(selector+" appears", func() bool { return !Eval[bool](b, fmt.Sprintf("stills.missing().includes(%q)", selector)) })
	}
}

// ShowStill lays a selector's copy over the page, as it was on a device: "touch" or "keyboard".
func (b *Browser) ShowStill(selector, device string) {
	b.owner.Helper()
	Eval[bool](b, fmt.Sprintf("stills.show(%q, %q)", selector, device))
}

// HideStill undoes ShowStill.
func (b *Browser) HideStill() {
	b.owner.Helper()
	Eval[bool](b, "stills.hide()")
}

// TouchButtons is the actions that can be tapped on the page, or on the still that covers it, in alphabetical order.
func (b *Browser) TouchButtons() []string {
	b.owner.Helper()
	return Eval[[]string](b, `[...(`+Query(".still")+` ?? `+Query(".volley")+`).querySelectorAll("[data-action]")]
		.filter(button => button.checkVisibility({visibilityProperty: true})).map(button => button.dataset.action).sort()`)
}
