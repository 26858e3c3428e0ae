/** The ways to a host, and what to say of one that fails. */

export const paths = ["websocket", "direct", "relay-udp", "relay-tcp", "relay-tls"] as const;
export type Path = (typeof paths)[number];

export interface Finding {
  verdict: "works" | "fails" | "not-offered";
  /** What was seen. */
  detail: string;
  /** What whoever runs the server can do about it. */
  advice?: string;
}

/** What an attempt observed, for the diagnosis of a failure. */
export interface Observations {
  /** The relay's URLs for this path. */
  relays: string[];
  /** Whether the browser found an address to offer: its own, or on a relayed path the relay's. */
  gathered: boolean;
  /** The host's description, which holds its addresses. */
  answer: string;
}

interface Address {
  host: string;
  port: string;
}

/** The path that a relay's URL serves. */
export function pathOf(url: string): Path | undefined {
  if (url.startsWith("turns:")) return "relay-tls";
  if (url.startsWith("turn:")) return url.endsWith("transport=tcp") ? "relay-tcp" : "relay-udp";
  return undefined;
}

export function notOffered(path: Path, tunnelOnly: boolean): Finding {
  const need = path === "relay-tls" ? "a relay with a certificate (--domain)" : "a relay of this kind (--turn-url)";
  return {
    verdict: "not-offered",
    detail: tunnelOnly ? "The server runs with --single-port." : `The server lacks ${need}.`,
  };
}

/** Names the port and the flag behind a path that never opened. */
export function diagnose(path: Path, { relays, gathered, answer }: Observations): Finding {
  const hosts = Array.from(answer.matchAll(/^a=candidate:(?:\S+ ){4}(\S+) (\d+)/gm), ([, host = "", port = ""]) => ({
    host,
    port,
  }));
  const [host] = hosts;
  const relay = relays.map(readRelay)[0];
  if (path === "websocket") {
    return fails("The server's socket did not open.", "A proxy must pass on the Upgrade and Connection headers.");
  }
  if (relay && !gathered) {
    const protocol = path === "relay-udp" ? "UDP" : "TCP";
    const flag = path === "relay-tls" ? "--turn-tls-listen" : "--turn-listen";
    const otherwise = path === "relay-tls" ? "the certificate and --turn-secret" : "--turn-secret";
    const advice = `Open ${protocol} port ${relay.port} (${flag}). If it is open, check ${otherwise}.`;
    return fails(`The relay at ${relay.host} gave no address.`, advice + privateAdvice([relay]));
  }
  if (!host) return fails("The host named no address.", "Read the host's log.");
  if (relay) {
    const advice = `Open UDP port ${host.port} of ${host.host} to the relay, and let replies in to its --relay-ports.`;
    return fails("The relay answers, but does not reach the host.", advice);
  }
  // A browser that offers no candidate may still have sent ICE checks, so the port may still be the cause.
  const own = gathered ? "" : " This browser found no address of its own, which may be the cause.";
  return fails(
    `No answer from ${host.host}.${own}`,
    `Open UDP port ${host.port} (--udp-listen).${privateAdvice(hosts)}`,
  );
}

function fails(detail: string, advice: string): Finding {
  return { verdict: "fails", detail, advice };
}

function readRelay(url: string): Address {
  const [, secure, host = "", port] = /^turn(s?):(\[.*\]|[^:?]*)(?::(\d+))?/.exec(url) ?? [];
  return { host: host.replace(/[[\]]/g, ""), port: port ?? (secure ? "5349" : "3478") };
}

const privateAddress = /^(?:(?:(?:10|127)\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$|f[cd][\da-f]{2}:|::1$)/;

function privateAdvice(addresses: Address[]): string {
  if (!addresses.every(({ host }) => privateAddress.test(host))) return "";
  return " The address is private: for players outside its network, set --public-ip.";
}
