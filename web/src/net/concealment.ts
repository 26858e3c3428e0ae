/** Keeps this browser's IP address from the other end of a WebRTC connection, whatever that end says. */

import { serversWhere } from "./route";

/** The same configuration limited to its relays, or undefined if it has none. */
export function relayOnly({ iceServers }: RTCConfiguration): RTCConfiguration | undefined {
  const relays = serversWhere(iceServers ?? [], (url) => url.startsWith("turn"));
  return relays.length > 0 ? { iceServers: relays, iceTransportPolicy: "relay" } : undefined;
}

/** A relayed candidate may name the address that the relay saw it come from. RFC 8839, 5.1, allows these zeros. */
export function withoutRelatedAddress(candidate: string): string {
  return candidate.replace(/ raddr \S+ rport \d+/, " raddr 0.0.0.0 rport 9");
}

/** Whether a candidate has an IP address. Looking up a host name would show that name's owner where this browser is. */
export function isNumeric(candidate: string): boolean {
  return /^(a=)?candidate:(\S+ ){4}(\d{1,3}(\.\d{1,3}){3}|[\da-f]*:[\da-f:.]+) \d+ typ [ -~]*$/i.test(candidate);
}

/** A description less the candidates that have a host name. */
export function withNumericCandidates(sdp: string): string {
  return sdp.replace(/^(a=candidate:.*)\r?\n?/gim, (line, candidate) => (isNumeric(candidate) ? line : ""));
}
