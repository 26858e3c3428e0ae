// Lists what overlaps, leaves the safe area or is cut off, in the mount on this page.
(async () => {
  const root = document.body.shadowRoot;
  const brief = root.getAnimations().filter((animation) => animation.effect.getComputedTiming().endTime < 500);
  await Promise.allSettled(brief.map((animation) => animation.finished));

  const surface = root.querySelector(".volley");
  const inset = (side) => Number.parseFloat(getComputedStyle(surface).getPropertyValue(`--safe-${side}`));
  const name = (element) => element.ariaLabel || element.className || element.textContent;
  const shown = (selector) =>
    [...root.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      .map((element) => ({ element, box: element.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 1 && box.height > 1);

  // A HUD's element that covers the picture is a tint, and not a plate.
  const plates = shown(".hud > * > *").filter(({ box }) => box.width * box.height < (innerWidth * innerHeight) / 2);
  const overMatch = `.touch-button, .ring, .corner .chip, .lab, .chat-log, .chat .code-box, .welcome, .scoreboard,
    .click-to-play .button, .overlay > :not(.panel)`;
  const inMenu = root.querySelector(".menu") !== null;
  const parts = inMenu ? shown(".menu nav > *, .menu-page") : [...plates, ...shown(overMatch)];

  const round = ({ element }) => getComputedStyle(element).borderRadius === "50%";
  const overlap = (a, b) => {
    if (round(a) && round(b)) {
      const apart = (start, end) => (a.box[start] + a.box[end] - b.box[start] - b.box[end]) / 2;
      return Math.hypot(apart("left", "right"), apart("top", "bottom")) < (a.box.width + b.box.width) / 2 - 1;
    }
    const shared = (start, end) => Math.min(a.box[end], b.box[end]) - Math.max(a.box[start], b.box[start]);
    return shared("left", "right") > 1 && shared("top", "bottom") > 1;
  };
  // A crosshair is several plates in one place.
  const central = ({ box }) => box.left < innerWidth / 2 && box.right > innerWidth / 2 && box.top < innerHeight / 2 && box.bottom > innerHeight / 2;

  const misfits = [];
  for (const [index, a] of parts.entries()) {
    const { left, top, right, bottom } = a.box;
    const margins = [left - inset("left"), top - inset("top"), innerWidth - right - inset("right"), innerHeight - bottom - inset("bottom")];
    if (Math.min(...margins) < -1) misfits.push(`${name(a.element)} leaves the safe area`);
    for (const b of parts.slice(index + 1)) {
      const crosshair = plates.includes(b) && central(a) && central(b);
      if (overlap(a, b) && !crosshair) misfits.push(`${name(a.element)} overlaps ${name(b.element)}`);
    }
  }
  for (const { element } of shown(".menu nav, .menu-page, .menu :is(button, label), .scoreboard, .welcome, .overlay > *, .front")) {
    if (element.scrollWidth > element.clientWidth + 1) misfits.push(`${name(element)} is cut off`);
  }
  for (const { element } of shown(".menu nav")) {
    if (element.scrollHeight > element.clientHeight + 1) misfits.push(`${name(element)} is cut off below`);
  }
  return misfits;
})();
