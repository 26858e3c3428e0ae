import { bodyKind } from "../../generated/bridge";
import type { Frame, Member } from "../../sdk/frame";
import { Store } from "../../sdk/store/store";

export interface SpotlightState {
  /** The player whom the picture follows, or -1. */
  followed: number;
  /** The id of the member whom the viewer has picked in place of the room's choice, or 0. */
  picked: number;
  late: boolean;
  /** The picture has nobody in it. */
  empty: boolean;
}

/** Whom the live picture follows for somebody who has no place in the match. */
export class Spotlight {
  readonly state = new Store<SpotlightState>({ followed: -1, picked: 0, late: false, empty: false });
  /** Those who have a place, in an order that scores do not change. */
  private players: readonly Member[] = [];
  private pickedPlayer = -1;

  setRoster(members: readonly Member[]): void {
    this.players = members.filter(({ player, away }) => player >= 0 && !away).sort((a, b) => a.id - b.id);
    this.pick(this.state.value.picked);
  }

  /** Any id that is no player's hands the choice back to the room. */
  pick(id: number): void {
    this.pickedPlayer = this.players.find((member) => member.id === id)?.player ?? -1;
    const picked = this.pickedPlayer < 0 ? 0 : id;
    if (picked !== this.state.value.picked) this.state.update({ picked });
  }

  /** Picks the player after the present one, or before. */
  step(by: 1 | -1): void {
    const { players } = this;
    const from = this.pickedPlayer < 0 ? this.state.value.followed : this.pickedPlayer;
    const at = players.findIndex(({ player }) => player === from);
    this.pick(players.at((Math.max(at, by < 0 ? 0 : -1) + by) % players.length)?.id ?? 0);
  }

  /** Turns a frame to the picked player. While they are out of the world, the room's choice stands. */
  direct(frame: Frame & { focus: number }): void {
    if (frame.you >= 0 || frame.view !== "live") return;
    const { poses, late } = frame;
    let followed = -1;
    let empty = true;
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) !== bodyKind) continue;
      const slot = poses.slot(i);
      if (slot === this.pickedPlayer || (slot === frame.focus && followed < 0)) followed = slot;
      empty = false;
    }
    const shown = this.state.value;
    if (followed !== shown.followed || late !== shown.late || empty !== shown.empty)
      this.state.update({ followed, late, empty });
    if (followed >= 0) frame.focus = followed;
  }
}
