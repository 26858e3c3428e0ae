// Keeps copies of the page's layers as they are when each of some selectors first finds something: one as a touch screen
// has them, and one as a keyboard does. `stills.show` lays a copy over the page, where it is styled as the page is.
(selectors) => {
  const root = document.body.shadowRoot;
  const surface = root.querySelector(".volley");
  const style = new CSSStyleSheet();
  style.replaceSync(`
    .still { position: absolute; inset: 0; background: none; }
    .still * { animation: none !important; transition: none !important; }
    .volley:has(+ .still) > .layer { opacity: 0; }`);
  const kept = new Map();

  const frame = () => new Promise(requestAnimationFrame);
  const use = async (pointerType) => {
    document.dispatchEvent(new PointerEvent("pointerdown", { pointerType }));
    await frame();
    await frame();
  };
  const copy = (selector) => {
    if (!surface.querySelector(selector)) return undefined;
    const still = surface.cloneNode(true);
    const pictures = surface.querySelectorAll(".layer canvas");
    still.querySelectorAll(".layer canvas").forEach((canvas, n) => canvas.getContext("2d").drawImage(pictures[n], 0, 0));
    still.querySelector(":scope > canvas").remove();
    still.classList.add("still");
    return still;
  };
  const watch = async () => {
    for (await use("touch"); kept.size < selectors.length; await frame()) {
      const selector = selectors.find((each) => !kept.has(each) && surface.querySelector(each));
      if (!selector) continue;
      const touch = copy(selector);
      await use("mouse");
      // On a slow machine a brief screen has gone by now, so its next showing is awaited.
      const giveUpAt = performance.now() + 30_000;
      while (!surface.querySelector(selector) && performance.now() < giveUpAt) await frame();
      const keyboard = copy(selector);
      await use("touch");
      if (keyboard) kept.set(selector, { touch, keyboard });
    }
  };

  window.stills = {
    missing: () => selectors.filter((selector) => !kept.has(selector)),
    show(selector, device) {
      this.hide();
      root.adoptedStyleSheets.push(style);
      surface.after(kept.get(selector)[device]);
      for (const log of root.querySelectorAll(".still .chat-log")) log.scrollTo(0, log.scrollHeight);
      return true;
    },
    hide() {
      root.querySelector(".still")?.remove();
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== style);
      return true;
    },
  };
  void watch();
  return true;
};
