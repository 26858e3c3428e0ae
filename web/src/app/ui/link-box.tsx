import { useRef, useState } from "preact/hooks";
import { Icon } from "../../sdk/ui/icons";

/** The clipboard API is missing on plain HTTP, where copying the selection still works. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

interface LinkBoxProps {
  link: string;
  label: string;
  /** Of the field and of the button. */
  testIds: readonly [string, string];
  /** What stands under the link before it is copied, and what after. */
  hint: string;
  copiedHint: string;
}

/** A link with a button that copies it. */
export function LinkBox({ link, label, testIds, hint, copiedHint }: LinkBoxProps) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState({ link: "", text: "" });
  const copyLink = async () => {
    const copied = field.current !== null && (await copy(field.current));
    setOutcome({ link, text: copied ? copiedHint : "The browser would not copy. Copy the selected link by hand." });
  };
  return (
    <>
      <div class="code-box">
        <input ref={field} class="input" readOnly aria-label={label} data-testid={testIds[0]} value={link} />
        <button type="button" class="button primary" data-testid={testIds[1]} onClick={copyLink}>
          <Icon name="link" />
          Copy
        </button>
      </div>
      <small role="status">{outcome.link === link ? outcome.text : hint}</small>
    </>
  );
}
