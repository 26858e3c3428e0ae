import { useEffect, useState } from "preact/hooks";
import { findRoom, type RoomListing } from "../../../net/rooms";
import { Section } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import type { Session } from "../../play/session";
import { BigCode, siteOf } from "../big-code";
import { LinkBox } from "../link-box";
import { usePage } from "../page";
import { QrCode } from "../qr-code";
import type { TabProps } from "./tab";

const refreshMs = 4000;

export function InviteTab({ session }: TabProps) {
  const { invite, host } = useStore(session.uplink.state);
  if (host === "browser") return <OfflineInvite code={session.code} />;
  if (!invite) return <p>The site that shows this game decides who joins it.</p>;
  return <LinkInvite session={session} invite={invite} />;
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

/** The room as a newcomer finds it, which its owner may change at any time. */
function useListing(code: string): RoomListing | undefined {
  const { server } = usePage();
  const [listing, setListing] = useState<RoomListing>();
  useEffect(() => {
    if (server === undefined) return;
    let wanted = true;
    // The link is of use without it, and the next look may succeed.
    const look = () =>
      findRoom(server, code).then(
        (found) => wanted && setListing(found),
        () => undefined,
      );
    const timer = setInterval(look, refreshMs);
    void look();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [server, code]);
  return listing;
}

function LinkInvite({ session, invite }: { session: Session; invite: string }) {
  const code = session.code;
  const listing = useListing(code);
  const locked = useStore(session.state).settings?.locked;
  const isOpen = listing && !listing.password && !locked;
  return (
    <>
      {listing?.title && (
        <p class="goal room-title" dir="auto" data-testid="invite-title">
          {listing.title}
        </p>
      )}
      <Section title="Send the link">
        <LinkBox
          link={invite}
          label="Invite link"
          testIds={["invite", "copy"]}
          hint={isOpen ? "Anyone who opens it is one click from playing." : ""}
          copiedHint="Copied. Paste it to your friends."
        />
        {listing?.password && (
          <Obstacle
            testId="invite-password"
            text="This room has a password, and the link does not carry it. Send that too."
          />
        )}
        {locked && (
          <Obstacle
            testId="invite-locked"
            text="This room is locked. Someone new has to knock, and the leader lets them in."
          />
        )}
      </Section>
      <div class="invite-ways">
        <Section title="Or say the code">
          <BigCode code={code} />
          <small>They type it in at {siteOf(invite)}</small>
        </Section>
        <Section title="Or scan">
          <QrCode text={invite} />
        </Section>
      </div>
      <Section title="For a television or a stream">
        <LinkBox
          link={`${invite}?watch`}
          label="Link to watch"
          testIds={["watch-link", "copy-watch-link"]}
          hint="Whoever opens this one only watches, and takes nobody's place."
          copiedHint="Copied."
        />
      </Section>
    </>
  );
}

function Obstacle({ text, testId }: { text: string; testId: string }) {
  return (
    <p class="problem warn" data-testid={testId}>
      <Icon name="lock" />
      <span>{text}</span>
    </p>
  );
}
