package rig

// census counts all that a page has started and not ended.
const census = `{
	const timers = new Set(), frames = new Set(), listeners = new Set();
	const made = {workers: [], sockets: [], peers: [], channels: [], audio: [], graphics: [], observers: []};
	const ended = new WeakSet();

	const watchTimer = (start, stop, running, repeats) => {
		const [begin, end] = [window[start], window[stop]];
		window[start] = (callback, ...more) => {
			const id = begin((...args) => { if (!repeats) running.delete(id); callback(...args); }, ...more);
			running.add(id);
			return id;
		};
		window[stop] = id => { running.delete(id); end(id); };
	};
	watchTimer("setTimeout", "clearTimeout", timers);
	watchTimer("setInterval", "clearInterval", timers, true);
	watchTimer("requestAnimationFrame", "cancelAnimationFrame", frames);

	for (const [name, kind, end] of [["Worker", "workers", "terminate"], ["WebSocket", "sockets", "close"],
		["RTCPeerConnection", "peers", "close"], ["BroadcastChannel", "channels", "close"], ["AudioContext", "audio", "close"],
		["ResizeObserver", "observers", "disconnect"]]) {
		window[name] = class extends window[name] {
			constructor(...args) { super(...args); made[kind].push(this); }
			[end](...args) { ended.add(this); return super[end](...args); }
		};
	}
	const {getContext} = HTMLCanvasElement.prototype;
	HTMLCanvasElement.prototype.getContext = function (kind, options) {
		const context = getContext.call(this, kind, options);
		if (context && kind === "webgl2") made.graphics.push(context);
		return context;
	};

	for (const target of [window, document]) {
		const {addEventListener, removeEventListener} = target;
		target.addEventListener = (type, listener, options) => {
			listeners.add({target, type, listener, signal: options?.signal});
			addEventListener.call(target, type, listener, options);
		};
		target.removeEventListener = (type, listener, options) => {
			for (const l of listeners) if (l.target === target && l.type === type && l.listener === listener) listeners.delete(l);
			removeEventListener.call(target, type, listener, options);
		};
	}

	const running = thing => !ended.has(thing) && !thing.isContextLost?.() && thing.readyState !== WebSocket.CLOSED;
	window.census = () => ({
		timers: timers.size, frames: frames.size, listeners: [...listeners].filter(l => !l.signal?.aborted).length,
		...Object.fromEntries(Object.entries(made).map(([kind, all]) => [kind, all.filter(running).length])),
	});
}`

// KeepCensus gives the pages that are opened from now on a `census()`.
func (b *Browser) KeepCensus() {
	b.owner.Helper()
	b.BeforeEachPage(census)
}

// Census is how many timers, frame requests, listeners on the window and document, Workers, sockets, peer connections,
// broadcast channels, observers, and audio and GL contexts the page has running.
func (b *Browser) Census() map[string]int {
	b.owner.Helper()
	return Eval[map[string]int](b, "census()")
}
