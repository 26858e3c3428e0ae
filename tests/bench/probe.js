// Notes each of the game's frames as the page's own code gets it, by any path, and its inputs on a data channel. It counts
// what the page dials. It also slows drawing, and stops it once `probe.playing` is set: software rendering would take every
// core, and the page sends its inputs whether it draws or not.
{
  const now = () => performance.timeOrigin + performance.now();
  const probe = (window.probe = { arrivals: [], departures: [], sockets: 0, peers: 0 });
  // Enough for the session's header and a snapshot's.
  const headBytes = 18;
  const note = (bySocket, channel, frame) => {
    const head = btoa(String.fromCharCode(...frame.slice(0, headBytes)));
    probe.arrivals.push({ at: now(), bySocket, channel, size: frame.length, head });
  };

  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(...args) {
      super(...args);
      probe.peers++;
      probe.newestPeer = this;
    }
    createDataChannel(label, options) {
      const channel = super.createDataChannel(label, options);
      channel.addEventListener("message", ({ data }) => note(false, options.id, new Uint8Array(data)));
      if (options.id === 0) {
        channel.send = (frame) => {
          probe.departures.push({ at: now(), frame: btoa(String.fromCharCode(...frame)) });
          RTCDataChannel.prototype.send.call(channel, frame);
        };
      }
      return channel;
    }
  };

  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      probe.dialledAt ??= now();
      super(...args);
      probe.sockets++;
      this.addEventListener("message", ({ data }) => {
        if (typeof data !== "string") note(true, new Uint8Array(data)[0], new Uint8Array(data, 1));
      });
    }
    send(data) {
      if (typeof data === "string" && JSON.parse(data).type === "offer") probe.offeredAt ??= now();
      super.send(data);
    }
  };

  window.requestAnimationFrame = (draw) => setTimeout(() => probe.playing || draw(performance.now()), 500);
  window.cancelAnimationFrame = clearTimeout;
}
