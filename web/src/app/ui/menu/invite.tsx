import { useEffect, useRef, useState } from "preact/hooks";
import { Section } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import { usePage } from "../page";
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
  const { invite, host } = useStore(session.uplink.state);
  if (host === "browser") return <OfflineInvite code={session.code} />;
  if (!invite) return <p>The site that shows this game decides who joins it.</p>;
  return <LinkInvite invite={invite} code={session.code} />;
}

function OfflineInvite({ code }: { code: string }) {
  const { server } = usePage();
  return (
    <>
      <Section title="Play from another tab">
        <BigCode code={code} />
        <p>Open Volley in another tab or window of this browser, and this room is on its front page.</p>
      </Section>
      <Section title="Play with friends">
        <p>
          No other device can reach an offline room.{" "}
          {server ? "Leave it and press Play for a room with a link." : "Friends need a Volley server to meet on."}
        </p>
      </Section>
    </>
  );
}

function BigCode({ code }: { code: string }) {
  return (
    <b class="big-code" role="img" aria-label={[...code].join(" ")}>
      {[...code].map((letter, at) => (
        <span key={at}>{letter}</span>
      ))}
    </b>
  );
}

function LinkInvite({ invite, code }: { invite: string; code: string }) {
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
          <BigCode code={code} />
          <small>They type it in at {invite.replace(/^\w+:\/\/|\/r\/\w+$/g, "")}</small>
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
