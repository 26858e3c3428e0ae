import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

interface Props {
  name: string;
  label: string;
  /** It comes up in the middle of a fight, so for a moment it ignores what was meant for the game. */
  sudden?: boolean;
  wholeNames?: boolean;
  children: ComponentChildren;
}

const deafMs = 900;

/** A panel in the HUD's `screen` region. Its children are a header, a body that scrolls, and a footer. */
export function Card({ name, label, sudden = false, wholeNames, children }: Props) {
  const [deaf, setDeaf] = useState(sudden);
  useEffect(() => {
    const timer = setTimeout(() => setDeaf(false), deafMs);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section
      class={`panel evening-card ${name}${wholeNames ? " whole-names" : ""}`}
      aria-label={label}
      data-testid={name}
      inert={deaf}
    >
      {children}
    </section>
  );
}

export function CardBody({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="card-body" tabIndex={0} data-scrolls>
      {children}
    </div>
  );
}
