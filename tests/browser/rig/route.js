// Steers the player along legs, from inside the page and in every frame, by the mouse and key events that a person's
// hands would make. `route.leg` counts the legs that are done, and `route.ended` says that the keys are up again.
(legs, radiansPerPixel) => {
  const root = document.body.shadowRoot;
  const bubbling = { bubbles: true, composed: true, cancelable: true };
  const held = new Set();
  const hold = (code, down) => {
    if (held.has(code) === down) return;
    held[down ? "add" : "delete"](code);
    root.activeElement.dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { ...bubbling, code }));
  };
  const route = { leg: 0, ended: false };
  const [reached, lostBeyond, tapMs, stuckMs] = [1.5, 25, 400, 500];
  let [last, nearest, nearedAt, tappedAt, turned] = [null, Infinity, 0, -Infinity, false];

  const steer = (now) => {
    const { position: feet, yaw } = volley.players().find(({ you }) => you);
    // A page that has been held up may have to connect again.
    if (!feet) return void requestAnimationFrame(steer);
    const warped = last && Math.hypot(feet[0] - last[0], feet[2] - last[2]) > lostBeyond;
    last = feet;
    if (warped || route.leg === legs.length) {
      for (const code of [...held]) hold(code, false);
      route.ended = true;
      return;
    }
    requestAnimationFrame(steer);
    const { X, Z, Key, From } = legs[route.leg];
    const distance = Math.hypot(X - feet[0], Z - feet[2]);
    if (distance < reached) {
      route.leg++;
      nearest = Infinity;
      return;
    }
    const off = Math.atan2(feet[0] - X, feet[2] - Z) - yaw;
    const turn = Math.atan2(Math.sin(off), Math.cos(off));
    // The drawn yaw follows the mouse a frame or two late, so it turns by half, in every other frame.
    turned = !turned;
    const movementX = Math.round(Math.max(-400, Math.min(400, -turn / radiansPerPixel / 2)));
    if (turned) root.pointerLockElement.dispatchEvent(new MouseEvent("mousemove", { ...bubbling, movementX }));
    hold("KeyW", Math.abs(turn) < 1);
    hold("ShiftLeft", true);

    if (distance < nearest - 0.3 || !held.has("KeyW")) [nearest, nearedAt] = [distance, now];
    // Whoever has missed a jump, or met something in the way, climbs.
    const key = now - nearedAt > stuckMs ? "Space" : Key && distance < From && distance > 3 ? Key : "";
    if (now - tappedAt < tapMs) return;
    const tapping = ["Space", Key].filter((code) => held.has(code) && (code === "Space" || code !== key));
    for (const code of tapping) hold(code, false);
    if (!key || tapping.length > 0) return;
    hold(key, true);
    tappedAt = now;
  };
  window.route = route;
  requestAnimationFrame(steer);
  return true;
};
