package main

import (
	"fmt"
	"path/filepath"

	"github.com/volley-game/volley/tests/browser/rig"
)

// shutter keeps the page from drawing until a picture is wanted, and then lets it draw one frame and holds the rest
// back. A frame at high quality can take a second in software, which is too slow to play at.
const shutter = `{
	let open = false, held = false;
	const gl = WebGL2RenderingContext.prototype;
	for (const name of ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
		const draw = gl[name];
		gl[name] = function (...args) { if (open) draw.apply(this, args); };
	}
	const request = requestAnimationFrame, waiting = [];
	window.requestAnimationFrame = callback => request(time => held ? waiting.push(callback) : callback(time));
	const step = () => new Promise(done => request(time => {
		for (const callback of waiting.splice(0)) callback(time);
		done(true);
	}));
	// A screenshot can take longer than a hit marker or a line of the kill feed lasts.
	let paused = [];
	window.shutter = {
		async expose() {
			held = true;
			await new Promise(request);
			open = true;
			await step();
			const hud = document.body.shadowRoot.querySelector(".hud");
			// The pilot never learns the controls that it has no use for.
			hud.querySelector(".tip")?.classList.add("hud-absent");
			paused = hud.getAnimations({subtree: true}).filter(animation => animation.playState === "running");
			for (const animation of paused) animation.pause();
			return true;
		},
		release() {
			open = held = false;
			for (const animation of paused) animation.play();
			return step();
		},
	};
}`

// settled resolves when the menus' brief animations are over.
const settled = `Promise.allSettled(document.body.shadowRoot.getAnimations()
	.filter(animation => animation.effect.getComputedTiming().endTime < 500)
	.map(animation => animation.finished)).then(() => true)`

// save takes a picture of the page at rest.
func (s *shoot) save(name string) {
	s.browser.AwaitFrame()
	rig.Eval[bool](s.browser, settled)
	s.browser.AwaitFrame()
	s.saveIf(name, func() bool { return true })
}

// saveIf draws one frame, and keeps it if it turns out to be worth keeping.
func (s *shoot) saveIf(name string, worthwhile func() bool) bool {
	rig.Eval[bool](s.browser, "shutter.expose()")
	defer rig.Eval[bool](s.browser, "shutter.release()")
	if !worthwhile() {
		return false
	}
	path := filepath.Join(s.folder, name+".png")
	s.browser.Screenshot(path)
	fmt.Println(path)
	return true
}
