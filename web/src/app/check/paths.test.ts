import { expect, it } from "vitest";
import { diagnose, type Observations, type Path, pathOf } from "./paths";

const answerFrom = (...hosts: string[]) =>
  hosts.map((host, i) => `a=candidate:${i} 1 udp 2130706431 ${host} 7777 typ host\r\n`).join("");
const advice = (path: Path, observations: Partial<Observations>) =>
  diagnose(path, {
    relays: [],
    gathered: path === "direct",
    answer: answerFrom("203.0.113.7", "10.0.0.5"),
    ...observations,
  }).advice;

it("gives each path only its own relays", () => {
  const urls = ["turn:a.test", "turn:a.test:80?transport=tcp", "turns:a.test?transport=tcp", "stun:a.test"];
  expect(urls.map(pathOf)).toEqual(["relay-udp", "relay-tcp", "relay-tls", undefined]);
});

it("names the port and flag of the leg that failed", () => {
  expect(advice("direct", {})).toBe("Open UDP port 7777 (--udp-listen).");
  expect(advice("relay-udp", { relays: ["turn:[2001:db8::7]:3479"] })).toContain("UDP port 3479 (--turn-listen)");
  expect(advice("relay-tls", { relays: ["turns:a.test?transport=tcp"] })).toContain("port 5349 (--turn-tls-listen)");
  expect(advice("relay-tcp", { relays: ["turn:a.test"], gathered: true })).toContain("7777 of 203.0.113.7");
});

it("still names the port when the browser offers no address", () => {
  expect(advice("direct", { gathered: false })).toContain("UDP port 7777");
});

it("suggests a public address only where all are private", () => {
  expect(advice("direct", { answer: answerFrom("172.17.0.2", "fd00::2") })).toContain("--public-ip");
  expect(advice("relay-udp", { relays: ["turn:192.168.1.20"] })).toContain("--public-ip");
  expect(advice("relay-udp", { relays: ["turn:10.example.org"] })).not.toContain("--public-ip");
});
