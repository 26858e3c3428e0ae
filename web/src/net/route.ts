/** The fields of `RTCStatsReport` entries that tell the route. */
export interface RouteStat {
  type: string;
  selectedCandidatePairId?: string;
  /** Firefox marks the pair itself. */
  selected?: boolean;
  localCandidateId?: string;
  remoteCandidateId?: string;
  candidateType?: string;
  relayProtocol?: string;
}

/** `tcpRelay` is a relay that this end reaches by TCP or TLS, where a lost packet holds up the next. */
export type PeerRoute = "direct" | "relay" | "tcpRelay";

/** The route of the selected candidate pair, or undefined while none is selected. */
export function selectedRoute(report: ReadonlyMap<string, RouteStat>): PeerRoute | undefined {
  const stats = [...report.values()];
  const id = stats.find((stat) => stat.type === "transport")?.selectedCandidatePairId;
  const pair = report.get(id ?? "") ?? stats.find((stat) => stat.type === "candidate-pair" && stat.selected);
  if (!pair) return undefined;
  const ends = [report.get(pair.localCandidateId ?? ""), report.get(pair.remoteCandidateId ?? "")];
  if (ends[0]?.relayProtocol && ends[0].relayProtocol !== "udp") return "tcpRelay";
  // A relayed candidate that the host saw from another address is listed as peer-reflexive, with its protocol.
  return ends.some((end) => end?.candidateType === "relay" || end?.relayProtocol) ? "relay" : "direct";
}

/** The servers with only the URLs that are wanted, less those that are left with none. */
export function serversWhere(
  servers: RTCIceServer[],
  wanted: (url: string) => boolean,
): (RTCIceServer & { urls: string[] })[] {
  return servers
    .map((server) => ({ ...server, urls: [server.urls].flat().filter(wanted) }))
    .filter(({ urls }) => urls.length > 0);
}
