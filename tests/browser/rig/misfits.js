// Lists what overlaps, leaves the safe area or is cut off in the mount on this page, or in the still that covers it.
// Each selector in `wanted` has to find something that is wholly in view.
async (wanted) => {
  const root = document.body.shadowRoot;
  const brief = root.getAnimations().filter((animation) => animation.effect.getComputedTiming().endTime < 500);
  await Promise.allSettled(brief.map((animation) => animation.finished));

  const surface = root.querySelector(".still") ?? root.querySelector(".volley");
  const scope = surface.querySelector(".menu") ?? surface;
  const inset = (side) => Number.parseFloat(getComputedStyle(surface).getPropertyValue(`--safe-${side}`));
  const safe = new DOMRect(inset("left"), inset("top"), innerWidth - inset("left") - inset("right"), innerHeight - inset("top") - inset("bottom"));
  const name = (element) => element.ariaLabel || element.className.replace?.("hud-part ", "").trim() || element.localName;
  const boxOf = (element) => element.getBoundingClientRect();
  const axes = [["left", "right", "overflowX"], ["top", "bottom", "overflowY"]];
  const shared = (a, b, [start, end]) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
  const meet = (a, b) => axes.every((axis) => shared(a, b, axis) > 1);
  const within = (inner, outer, [start, end]) => inner[start] >= outer[start] - 1.5 && inner[end] <= outer[end] + 1.5;
  const inside = (inner, outer) => axes.every((axis) => within(inner, outer, axis));

  // Some regions leave out a plate that does not fit, by wrapping it a whole screen away.
  const leftOut = (element) => {
    const plate = element.closest(".hud-region > *");
    return plate !== null && boxOf(plate).left > innerWidth;
  };
  const drawn = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !leftOut(element) && !element.closest(".unseen");
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter((element) => drawn(element) && boxOf(element).width > 1 && boxOf(element).height > 1);

  // What hides a part of a box: an ancestor that clips it and cannot be scrolled to show the rest, or the screen's edge.
  const cutter = (box, from) => {
    for (const axis of axes) {
      let reachable = false;
      for (let element = from; element !== surface && !reachable; element = element.parentElement) {
        const style = getComputedStyle(element);
        if (style.display === "contents" || style[axis[2]] === "visible") continue;
        // Only the History page's table is meant to scroll sideways.
        reachable = (axis[0] === "top" || element.matches(".standings")) && /auto|scroll/.test(style[axis[2]]);
        if (!reachable && !within(box, boxOf(element), axis)) return element;
      }
      if (!reachable && !within(box, safe, axis)) return surface;
    }
  };

  const misfits = new Set();
  const checkParts = () => {
    const groups = ".keys, .touch-bar, .notices";
    const overMatch = `.hud-region > :not(${groups}), .touch-button, .notices > *, .hud-cross, .scoreboard`;
    const parts = shown(scope === surface ? overMatch : "nav > *, .menu-page");
    const round = (element) => getComputedStyle(element).borderRadius === "50%";
    const overlap = (first, second) => {
      const [a, b] = [boxOf(first), boxOf(second)];
      if (!round(first) || !round(second)) return meet(a, b);
      const apart = axes.map(([start, end]) => (a[start] + a[end] - b[start] - b[end]) / 2);
      return Math.hypot(...apart) < (a.width + b.width) / 2 - 1;
    };
    for (const [index, part] of parts.entries()) {
      const by = cutter(boxOf(part), part.parentElement);
      if (by) misfits.add(`${name(part)} ${by === surface ? "leaves the safe area" : "is cut off"}`);
      for (const other of parts.slice(index + 1)) if (overlap(part, other)) misfits.add(`${name(part)} overlaps ${name(other)}`);
    }
  };

  // Each line of each piece of text, as high as its small letters.
  const linesOfText = () => {
    const lines = [];
    const range = document.createRange();
    for (const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
      const node = walker.currentNode;
      const { parentElement: element, data } = node;
      if (!data.trim() || !drawn(element)) continue;
      range.selectNodeContents(node);
      for (const { x, y, width, height } of range.getClientRects())
        lines.push({ node, element, words: JSON.stringify(data.trim().slice(0, 30)), box: new DOMRect(x, y + height / 4, width, height / 2) });
    }
    return lines;
  };
  const checkText = () => {
    const placed = [];
    for (const line of linesOfText()) {
      const { element, words, box } = line;
      const by = cutter(box, element);
      const style = by && getComputedStyle(by);
      // A name may end in an ellipsis while a few letters are left, and old chat goes off the top of its log.
      const shortened = style?.textOverflow === "ellipsis" && by.clientWidth >= 2.5 * Number.parseFloat(style.fontSize);
      const old = by?.matches(".chat-log") && box.top < boxOf(by).top;
      if (by && !shortened && !old) misfits.add(`${words} is cut off by ${name(by)}`);
      if (by || element.closest(".standings")) continue;
      const holder = element.closest("button, .hud-region > *");
      if (!within(box, boxOf(holder ?? surface), axes[0])) misfits.add(`${words} spills out of ${name(holder ?? surface)}`);
      // Rows pass under a table's heading as they scroll.
      const scroller = element.closest("[data-scrolls], .scoreboard, .chat-log");
      if (!scroller || scroller.scrollHeight <= scroller.clientHeight) placed.push(line);
    }
    // A name with an ellipsis has two boxes in one place.
    for (const [index, a] of placed.entries())
      for (const b of placed.slice(index + 1)) if (a.node !== b.node && meet(a.box, b.box)) misfits.add(`${a.words} runs into ${b.words}`);
  };

  checkParts();
  checkText();
  for (const selector of wanted) {
    const whole = (element) => !cutter(boxOf(element), element.parentElement) && inside(boxOf(element), safe);
    if (![...surface.querySelectorAll(selector)].some((element) => drawn(element) && whole(element))) misfits.add(`${selector} is not in view`);
  }
  return [...misfits];
};
