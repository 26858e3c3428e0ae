import { useEffect, useRef, useState } from "preact/hooks";
import { Section } from "../controls";
import { Icon } from "../icons";
import { useStore } from "../page";
import type { TabProps } from "./tab";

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

export function InviteTab({ session }: TabProps) {
  const { invite } = useStore(session.uplink.state);
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("Anyone who opens it is one click from playing.");
  const copyLink = async () => {
    const copied = field.current !== null && (await copy(field.current));
    setOutcome(
      copied ? "Copied. Paste it to your friends." : "The browser would not copy. Copy the selected link by hand.",
    );
  };
  return (
    <>
      <Section title="Send the link">
        <div class="code-box">
          <input ref={field} class="input" readOnly aria-label="Invite link" data-testid="invite" value={invite} />
          <button type="button" class="button primary" data-testid="copy" onClick={copyLink}>
            <Icon name="link" />
            Copy
          </button>
        </div>
        <small role="status">{outcome}</small>
      </Section>
      <div class="invite-ways">
        <Section title="Or say the code">
          <b class="big-code" role="img" aria-label={[...session.code].join(" ")}>
            {[...session.code].map((letter, at) => (
              <span key={at}>{letter}</span>
            ))}
          </b>
          <small>They type it in at {URL.canParse(invite) ? new URL(invite).host : "the front page"}</small>
        </Section>
        <Section title="Or scan">
          <QrCode text={invite} />
        </Section>
      </div>
    </>
  );
}

function QrCode({ text }: { text: string }) {
  const [rows, setRows] = useState<boolean[][]>([]);
  useEffect(() => {
    // Without the picture, the link and the code still invite.
    import("uqr").then(({ encode }) => setRows(encode(text, { border: 3, ecc: "M" }).data), console.warn);
  }, [text]);
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label="QR code of the link">
      <path d={squares} />
    </svg>
  );
}
