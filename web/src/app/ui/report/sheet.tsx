import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import printCss from "./print.css";
import reportCss from "./report.css";

function styleOf(css: string): CSSStyleSheet {
  const style = new CSSStyleSheet();
  style.replaceSync(css);
  return style;
}

/** Returns what takes the style away again. */
function adopt(root: DocumentOrShadowRoot, css: string): () => void {
  const style = styleOf(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, style];
  return () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== style);
  };
}

/**
 * The game's layers have a fixed size and clip what they hold, so they cannot flow over pages. For as long as the
 * browser prints, a copy of the element stands in for the whole document. Returns what puts that back.
 */
function putOnPaper(element: HTMLElement): () => void {
  const paper = Object.assign(document.createElement("div"), { className: "volley-paper" });
  const root = paper.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [styleOf(reportCss)];
  root.append(element.cloneNode(true));
  document.body.append(paper);
  const restore = adopt(document, printCss);
  return () => {
    paper.remove();
    restore();
  };
}

/** Holds a report, gives it its style, and is what the browser prints while it is open. */
export function Sheet({ testId, children }: { testId: string; children: ComponentChildren }) {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = sheet.current as HTMLElement;
    const unstyle = adopt(element.getRootNode() as ShadowRoot, reportCss);
    const lifetime = new AbortController();
    let restore: (() => void) | undefined;
    const printed = () => {
      restore?.();
      restore = undefined;
    };
    const printing = () => {
      restore ??= putOnPaper(element);
    };
    addEventListener("beforeprint", printing, { signal: lifetime.signal });
    addEventListener("afterprint", printed, { signal: lifetime.signal });
    return () => {
      lifetime.abort();
      printed();
      unstyle();
    };
  }, []);
  return (
    <div ref={sheet} class="report" data-testid={testId}>
      {children}
    </div>
  );
}
