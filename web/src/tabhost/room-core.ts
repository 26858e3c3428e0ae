/** The host's core inside the Worker, whose other side is web/core/host.go. */

import { parcelHeader, Tag } from "../generated/bridge";
import { Failure } from "../net/failure";
import type { Channel } from "../wasm/types";
import { wasiImports } from "../wasm/wasi";
import type { Applicant, Limits, Order, Report, RoomSetup, SavedOrigin, Start } from "./messages";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  output(): number;
  hostTray(length: number): number;
  hostTakeOutput(): number;
  hostOption(value: number): void;
  hostDate(milliseconds: number): void;
  hostEntry(gameLength: number, minutes: number): void;
  /** These two give the length of an error's text in the output, or 0. */
  hostOpen(
    gameLength: number,
    bots: number,
    seed: bigint,
    wait: boolean,
    every: number,
    people: number,
    now: number,
  ): number;
  hostRestore(newMatch: boolean, sleptSeconds: bigint, every: number, people: number, now: number): number;
  hostApplicant(tokenLength: number, browserLength: number, owner: boolean, knock: boolean, watch: boolean): void;
  hostAdmit(guest: number, now: number): void;
  hostJoin(guest: number, protocol: number, dial: number, now: number): void;
  hostSetOwner(guest: number, owner: boolean, now: number): void;
  hostRecorded(): void;
  hostResendResults(): void;
  hostKeepMarks(): void;
  hostRecall(): void;
  hostErase(count: number): void;
  hostTunnel(socket: number, session: number): void;
  hostOffer(guest: number, socket: number, path: number, now: number): void;
  hostReceive(guest: number, channel: Channel, now: number): void;
  hostRelease(guest: number, now: number): void;
  hostAdvance(now: number): number;
  hostWantPause(wanted: boolean, now: number): void;
  hostCheckpoint(): void;
  hostHandOver(): void;
}

/** Stands for a number that the settings leave out. */
const unset = Number.NaN;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class RoomCore {
  private readonly go: Exports;

  /** Throws a `Failure` if the room cannot be opened or restored. */
  constructor({ module, origin, limits }: Start, now: number) {
    const imports = wasiImports(module, () => this.go.memory);
    this.go = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.go._initialize();
    this.go.hostDate(Date.now() - now);
    const error = "settings" in origin ? this.open(origin.settings, limits, now) : this.restore(origin, limits, now);
    if (error > 0) throw new Failure("invalid", decoder.decode(this.output(error)));
  }

  obey(order: Order, now: number): void {
    switch (order.type) {
      case "admit":
        this.introduce(order);
        this.go.hostAdmit(order.guest, now);
        break;
      case "join":
        this.introduce(order);
        this.putTexts(order.secret);
        this.go.hostJoin(order.guest, order.protocol, order.dial, now);
        break;
      case "owner":
        this.go.hostSetOwner(order.guest, order.owner, now);
        break;
      case "recorded":
        this.putTexts(order.resultId);
        this.go.hostRecorded();
        break;
      case "resendResults":
        this.go.hostResendResults();
        break;
      case "keepMarks":
        this.putTexts(order.key);
        this.go.hostKeepMarks();
        break;
      case "recall":
        this.put(order.recalled);
        this.go.hostRecall();
        break;
      case "erase":
        this.putTexts(order.erasures.pupils.join(" "));
        this.go.hostErase(order.erasures.count);
        break;
      case "tunnel":
        this.go.hostTunnel(order.guest, order.session);
        break;
      case "offer":
        this.go.hostOffer(order.guest, order.socket, order.path, now);
        break;
      case "packet":
        this.put(order.packet);
        this.go.hostReceive(order.guest, order.channel, now);
        break;
      case "release":
        this.go.hostRelease(order.guest, now);
        break;
      case "pause":
        this.go.hostWantPause(order.wanted, now);
        break;
      case "handOver":
        this.go.hostHandOver();
    }
  }

  /** Runs the ticks that are due, and returns when the next is. */
  advance(now: number): number {
    return this.go.hostAdvance(now);
  }

  checkpoint(): void {
    this.go.hostCheckpoint();
  }

  /** All that the room has done since the last call. */
  takeReports(): Report[] {
    const bytes = this.output(this.go.hostTakeOutput());
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const reports: Report[] = [];
    for (let at = 0; at < bytes.length; ) {
      const end = at + parcelHeader + view.getUint32(at + 1, true);
      reports.push(report(view.getUint8(at), bytes.slice(at + parcelHeader, end)));
      at = end;
    }
    return reports;
  }

  private open(setup: RoomSetup, limits: Limits, now: number): number {
    const { game = "", map = "", bots = unset, seed, options, playlist = [], wait = false } = setup;
    for (const entry of playlist) {
      this.setOptions(entry.options);
      this.go.hostEntry(this.putTexts(entry.game ?? "", entry.map), entry.minutes ?? unset);
    }
    this.setOptions(options);
    const chosen = BigInt(seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
    return this.go.hostOpen(this.putTexts(game, map), bots, chosen, wait, limits.snapshotEvery, limits.maxPeople, now);
  }

  private setOptions(options: RoomSetup["options"]): void {
    for (const [name, value] of Object.entries(options ?? {})) {
      this.putTexts(name);
      this.go.hostOption(value);
    }
  }

  /** Uses the first checkpoint that restores whole, and failing that the first whose people do. */
  private restore(origin: SavedOrigin, limits: Limits, now: number): number {
    const error = this.restoreFirst(origin, limits, now);
    if (error === 0 || origin.newMatch) return error;
    console.warn("No checkpoint's match can be restored. Trying the room's seats, teams and scores in a new one.");
    return this.restoreFirst({ ...origin, newMatch: true }, limits, now);
  }

  private restoreFirst(origin: SavedOrigin, limits: Limits, now: number): number {
    const { newMatch = false, sleptSeconds = 0 } = origin;
    const [newest = new Uint8Array(), ...older] = origin.checkpoints;
    this.put(newest);
    const slept = BigInt(Math.floor(sleptSeconds));
    const error = this.go.hostRestore(newMatch, slept, limits.snapshotEvery, limits.maxPeople, now);
    return error > 0 && older.length > 0 ? this.restoreFirst({ ...origin, checkpoints: older }, limits, now) : error;
  }

  private introduce({ token, name, browser = "", owner = false, knock = false, watch = false }: Applicant): void {
    this.go.hostApplicant(this.putTexts(token, browser + name), encoder.encode(browser).length, owner, knock, watch);
  }

  /** Returns the length of the first in bytes. */
  private putTexts(first: string, second = ""): number {
    this.put(encoder.encode(first + second));
    return encoder.encode(first).length;
  }

  /** The address comes first, as making room can grow the memory. */
  private put(bytes: Uint8Array): void {
    const tray = this.go.hostTray(bytes.length);
    new Uint8Array(this.go.memory.buffer).set(bytes, tray);
  }

  private output(length: number): Uint8Array<ArrayBuffer> {
    const start = this.go.output();
    return new Uint8Array(this.go.memory.buffer, start, length);
  }
}

function report(tag: number, bytes: Uint8Array<ArrayBuffer>): Report {
  if (tag === Tag.notice) return JSON.parse(decoder.decode(bytes));
  if (tag !== 0 && tag !== 1) return { type: "checkpoint", checkpoint: bytes, urgent: tag === Tag.urgentCheckpoint };
  const guest = new DataView(bytes.buffer).getUint32(0, true);
  return { type: "packet", guest, channel: tag, packet: bytes.subarray(Uint32Array.BYTES_PER_ELEMENT) };
}
