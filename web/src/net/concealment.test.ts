import { expect, it } from "vitest";
import { withNumericCandidates, withoutRelatedAddress } from "./concealment";

it("blanks the address behind a relayed candidate", () => {
  expect(withoutRelatedAddress("candidate:1 1 udp 9 192.0.2.1 50 typ relay raddr 2001:db8::7 rport 61 ufrag x")).toBe(
    "candidate:1 1 udp 9 192.0.2.1 50 typ relay raddr 0.0.0.0 rport 9 ufrag x",
  );
});

it("keeps only the candidates that need no lookup", () => {
  const sdp = (...addresses: string[]) =>
    `v=0\r\n${addresses.map((address) => `a=candidate:1 1 udp 9 ${address} 50 typ host\r\n`).join("")}a=mid:0\r\n`;
  const offered = sdp("192.0.2.1", "spy.example", "192.0.2.1.example", "abc.local", "cafe", "2001:db8::7");
  expect(withNumericCandidates(offered)).toBe(sdp("192.0.2.1", "2001:db8::7"));
});
