package rig

import (
	"context"
	"fmt"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// machine stands between a page and its hardware. It can give the display another rate, counts the shaders that are
// linked and the sounds that start, and keeps each context so that a test can take it away as a browser would.
const machine = `{
	const machine = window.machine = {hertz: 0, links: 0, sounds: 0, audio: [], onFrame: undefined};
	const request = requestAnimationFrame, waiting = new Map();
	let asked = 0, due = false, beat = 0;
	const frame = time => {
		due = false;
		const callbacks = [...waiting.values()];
		waiting.clear();
		for (const callback of callbacks) callback(time);
		machine.onFrame?.(time);
	};
	window.requestAnimationFrame = callback => {
		if (!due && machine.hertz) {
			// A timer may fire early, so each beat is counted from the last and not from the clock.
			beat = Math.max(beat + 1000 / machine.hertz, performance.now());
			setTimeout(() => frame(performance.now()), beat - performance.now());
		} else if (!due) request(frame);
		due = true;
		waiting.set(++asked, callback);
		return asked;
	};
	window.cancelAnimationFrame = id => waiting.delete(id);

	const count = (prototype, method, counter) => {
		const original = prototype[method];
		prototype[method] = function (...args) { machine[counter]++; return original.apply(this, args); };
	};
	count(WebGL2RenderingContext.prototype, "linkProgram", "links");
	count(AudioBufferSourceNode.prototype, "start", "sounds");
	window.AudioContext = class extends AudioContext {
		constructor(...args) {
			super(...args);
			machine.audio.push(this);
		}
	};
}`

// graphicsCard has software drawing pass for a graphics card, on which automatic quality starts high.
const graphicsCard = `{
	const {getContext} = HTMLCanvasElement.prototype, gl = WebGL2RenderingContext.prototype, {getParameter} = gl;
	HTMLCanvasElement.prototype.getContext = function (kind, options) {
		return getContext.call(this, kind, {...options, failIfMajorPerformanceCaveat: false});
	};
	const unmaskedRenderer = 0x9246;
	gl.getParameter = function (name) { return name === unmaskedRenderer ? "A card" : getParameter.call(this, name); };
}`

// thrifty is a display of about 30 frames a second, and no port for a gamepad, which Chromium would poll every 4 ms.
const thrifty = `{
	const request = requestAnimationFrame, wait = setTimeout, waiting = new Map(), periodMs = 34;
	let asked = 0, due = false, last = 0;
	const frame = time => {
		[due, last] = [false, time];
		const upTo = asked;
		for (const [id, callback] of waiting) if (id <= upTo && waiting.delete(id)) callback(time);
	};
	window.requestAnimationFrame = callback => {
		// A route is steered once a frame, and its jumps need them all.
		if (!due && window.route?.ended === false) request(frame);
		else if (!due) wait(() => request(frame), last + periodMs - performance.now());
		due = true;
		waiting.set(++asked, callback);
		return asked;
	};
	window.cancelAnimationFrame = id => void waiting.delete(id);
	navigator.getGamepads = () => [null, null, null, null];
}`

// Economise has the pages that are opened from now on cost little: they skip painting, and draw half as many frames.
func (b *Browser) Economise() {
	b.owner.Helper()
	b.SkipPainting()
	b.BeforeEachPage(thrifty)
}

// WatchMachine gives the pages that are opened from now on a `machine`.
func (b *Browser) WatchMachine() {
	b.owner.Helper()
	b.BeforeEachPage(machine)
}

// ClaimGraphicsCard has the pages that are opened from now on believe that they have one.
func (b *Browser) ClaimGraphicsCard() {
	b.owner.Helper()
	b.BeforeEachPage(graphicsCard)
}

// SetRefreshRate gives a watched machine a display of so many frames a second, or its own at 0.
func (b *Browser) SetRefreshRate(hertz int) {
	b.owner.Helper()
	Eval[int](b, fmt.Sprintf("machine.hertz = %d", hertz))
}

// SetHidden minimises or restores the window, and waits until the page knows.
func (b *Browser) SetHidden(hidden bool) {
	b.owner.Helper()
	window := run(b, "finding the window", func(ctx context.Context, _ *chromedp.Target) (browser.GetWindowForTargetResult, error) {
		return chromedp.Call(ctx, browser.GetWindowForTarget, browser.GetWindowForTargetParams{})
	})
	state := browser.WindowStateNormal
	if hidden {
		state = browser.WindowStateMinimized
	}
	call(b, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: state}})
	b.until("the page's visibility changes", func() bool { return Eval[bool](b, "document.hidden") == hidden })
}
