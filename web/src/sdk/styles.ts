/** A style sheet that has been added to a root. */
export interface Styles {
  replace(css: string): void;
  remove(): void;
}

/** The server's content security policy allows a style element with just this text, by its hash. */
export const placeholder = "/**/";

/** Adds a style sheet after a root's others, in a way that needs no 'unsafe-inline'. */
export function addStyles(root: Document | ShadowRoot, css: string): Styles {
  const styles = "adoptedStyleSheets" in Document.prototype ? adopt(root) : appendElement(root);
  styles.replace(css);
  return styles;
}

function adopt(root: Document | ShadowRoot): Styles {
  const sheet = new CSSStyleSheet();
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return {
    replace: (css) => sheet.replaceSync(css),
    remove() {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    },
  };
}

/** For Safari before 16.4. A policy checks an element's text, but not the rules that a script inserts. */
function appendElement(root: Document | ShadowRoot): Styles {
  const element = Object.assign(document.createElement("style"), { textContent: placeholder });
  let text = "";
  const fill = () => {
    const { sheet } = element;
    if (sheet?.cssRules.length) sheet.deleteRule(0);
    sheet?.insertRule(`@media all{${text}}`);
  };
  // The element has a new, empty sheet each time that it enters the document.
  element.onload = () => element.sheet?.cssRules.length || fill();
  (root instanceof Document ? root.head : root).append(element);
  return {
    replace(css) {
      text = css;
      fill();
    },
    remove: () => element.remove(),
  };
}
