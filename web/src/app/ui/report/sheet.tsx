import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addStyles } from "../../../sdk/styles";
import { useStyleSheet } from "../style-sheet";
import printCss from "./print.css";
import reportCss from "./report.css";

/**
 * The game's layers have a fixed size and clip what they hold, so they cannot flow over pages. For as long as the
 * browser prints, a copy of the element stands in for the whole document. Returns what puts that back.
 */
function putOnPaper(element: HTMLElement): () => void {
  const paper = Object.assign(document.createElement("div"), { className: "volley-paper" });
  const root = paper.attachShadow({ mode: "open" });
  root.append(element.cloneNode(true));
  // The body may be the game's own shadow host, which shows no other child.
  document.documentElement.append(paper);
  addStyles(root, reportCss);
  const styles = addStyles(document, printCss);
  return () => {
    paper.remove();
    styles.remove();
  };
}

/** Holds a report, gives it its style, and is what the browser prints while it is open. */
export function Sheet({ testId, children }: { testId: string; children: ComponentChildren }) {
  const sheet = useRef<HTMLDivElement>(null);
  useStyleSheet(reportCss);
  useLayoutEffect(() => {
    const element = sheet.current as HTMLElement;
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
    };
  }, []);
  return (
    <div ref={sheet} class="report" data-testid={testId}>
      {children}
    </div>
  );
}
