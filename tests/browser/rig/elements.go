package rig

import (
	"fmt"
	"strings"
)

// ID is the selector of the element with a data-testid.
func ID(testID string) string { return fmt.Sprintf("[data-testid=%q]", testID) }

// Query is an expression for the element that a selector finds in the page's shadow root, or null.
func Query(selector string) string {
	return fmt.Sprintf("(document.body.shadowRoot?.querySelector(%q) ?? null)", selector)
}

// Has reports whether an element is on the page.
func (b *Browser) Has(selector string) bool {
	b.owner.Helper()
	return Eval[bool](b, Query(selector)+" !== null")
}

// Text is what an element says or a field holds. It is empty if there is no such element.
func (b *Browser) Text(selector string) string {
	b.owner.Helper()
	return Eval[string](b, fmt.Sprintf(`(e => e?.localName === "input" ? e.value : e?.textContent ?? "")(%s)`, Query(selector)))
}

// Await waits for an element.
func (b *Browser) Await(selector string) {
	b.owner.Helper()
	b.until(selector+" appears", func() bool { return b.Has(selector) })
}

// AwaitText waits for an element to say something.
func (b *Browser) AwaitText(selector, text string) {
	b.owner.Helper()
	b.until(fmt.Sprintf("%s says %q", selector, text), func() bool { return strings.Contains(b.Text(selector), text) })
}

// Click waits until an element is at rest and uncovered, and clicks it with the mouse.
func (b *Browser) Click(selector string) {
	b.owner.Helper()
	const middle = `(element => {
		if (!element || element.matches(":disabled")) return [];
		const moving = animation => animation.playState === "running" && animation.effect.target.contains(element);
		if (element.getRootNode().getAnimations().some(moving)) return [];
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		const at = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
		return element.contains(element.getRootNode().elementFromPoint(...at)) ? at : [];
	})(%s)`
	var at []float64
	b.until(selector+" can be clicked", func() bool {
		at = Eval[[]float64](b, fmt.Sprintf(middle, Query(selector)))
		return len(at) == 2
	})
	b.MoveMouse(at[0]-b.mouseX, at[1]-b.mouseY)
	b.MouseDown()
	b.MouseUp()
}

// until is Until, with what the page shows added to a failure.
func (b *Browser) until(what string, holds func() bool) {
	b.owner.Helper()
	if !Within(patience, holds) {
		b.owner.Fatalf("gave up waiting until %s; the page says: %s", what, b.Text(".menus"))
	}
}
