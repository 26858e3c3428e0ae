import { expect, it } from "vitest";
import { type RouteStat, selectedRoute } from "./route";

function report(selected: string | undefined, more: Record<string, RouteStat> = {}) {
  const pair = (localCandidateId: string) => ({ type: "candidate-pair", localCandidateId, remoteCandidateId: "host" });
  return new Map<string, RouteStat>(
    Object.entries({
      transport: { type: "transport", selectedCandidatePairId: selected },
      host: { type: "remote-candidate", candidateType: "host" },
      own: { type: "local-candidate", candidateType: "host" },
      turn: { type: "local-candidate", candidateType: "relay" },
      mapped: { type: "local-candidate", candidateType: "prflx", relayProtocol: "udp" },
      tls: { type: "local-candidate", candidateType: "relay", relayProtocol: "tls" },
      viaTls: pair("tls"),
      viaOwn: pair("own"),
      viaTurn: pair("turn"),
      viaMapped: pair("mapped"),
      ...more,
    }),
  );
}

it.each([
  ["viaOwn", "direct"],
  ["viaTurn", "relay"],
  ["viaMapped", "relay"],
  ["viaTls", "tcpRelay"],
  [undefined, undefined],
])("takes the pair %s for the route %s", (pair, route) => {
  expect(selectedRoute(report(pair))).toBe(route);
});

it("finds a pair that is marked itself", () => {
  const marked = { type: "candidate-pair", selected: true, localCandidateId: "turn" };
  expect(selectedRoute(report(undefined, { marked }))).toBe("relay");
});
