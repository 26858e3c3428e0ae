/** What the operator is asked before each act. */
import { showCode } from "../net/code";
import type { Act } from "./operator";
import type { Host, Overview, Player, Room } from "./overview";

export interface Question {
  title: string;
  consequence: string;
  /** The word on the button. */
  verb: string;
  /** A choice of times, in minutes, and a line to type. */
  time?: { label: string; choices: Record<string, number>; first: number };
  line?: { label: string; required: boolean };
  act(answer: { minutes: number; line: string }): Act;
}

export type Ask = (question: Question) => void;

const segment = encodeURIComponent;

export function closeRoom({ code, keep }: Room): Question {
  return {
    title: `Close room ${showCode(code)}?`,
    consequence: `Everybody in it is sent away. ${keep ? "It is a kept room, so its link still works." : "Its link stops working."}`,
    verb: "Close",
    act: () => ({ method: "POST", path: `rooms/${segment(code)}/close` }),
  };
}

export function deleteRoom({ code }: Room): Question {
  return {
    title: `Delete room ${showCode(code)}?`,
    consequence: "Everybody in it is sent away, and its link and all its results are gone for good.",
    verb: "Delete",
    act: () => ({ method: "DELETE", path: `rooms/${segment(code)}` }),
  };
}

export function removePlayer({ code }: Room, { id, name, hosting }: Player): Question {
  return {
    title: `Remove ${name || "this player"}?`,
    consequence: `Their browser is kept out of this room while it lasts, or until a restart.${hosting ? " The room moves to another host." : ""}`,
    verb: "Remove",
    act: () => ({ method: "DELETE", path: `rooms/${segment(code)}/players/${segment(id)}` }),
  };
}

/** Without an address, it asks for one. */
export function ban({ rooms }: Overview, address?: string): Question {
  const there = rooms.flatMap(({ players = [] }) => players).filter((player) => player.address === address).length;
  const shared = address && there > 1 ? `${there} of the players shown are at this address. ` : "";
  return {
    title: `Ban ${address ?? "an address"}?`,
    consequence: `${shared}Everybody there is sent away, and can neither join nor make a room. A home or a school shares one address.`,
    verb: "Ban",
    time: { label: "For", choices: { "10 min": 10, "1 hour": 60, "1 day": 1440, "1 week": 10_080 }, first: 60 },
    line: address ? undefined : { label: "IP address", required: true },
    act: ({ minutes, line }) => ({ method: "POST", path: "bans", body: { address: address ?? line, minutes } }),
  };
}

export function liftBan(address: string): Question {
  return {
    title: `Lift the ban on ${address}?`,
    consequence: "People there can play again at once.",
    verb: "Lift",
    act: () => ({ method: "DELETE", path: `bans?address=${segment(address)}` }),
  };
}

export function drainHost({ id, name }: Host): Question {
  return {
    title: `Drain ${name}?`,
    consequence: "Its rooms move to the other hosts with no play lost. It takes no more until you resume it.",
    verb: "Drain",
    act: () => ({ method: "PUT", path: `hosts/${segment(id)}/drain` }),
  };
}

export function resumeHost({ id, name }: Host): Question {
  return {
    title: `Resume ${name}?`,
    consequence: "It takes rooms again.",
    verb: "Resume",
    act: () => ({ method: "DELETE", path: `hosts/${segment(id)}/drain` }),
  };
}

export const announceRestart: Question = {
  title: "Tell everybody of a restart",
  consequence: "Every player sees the time, by their own clock. The restart itself is yours to do.",
  verb: "Announce",
  time: { label: "In", choices: { "1 min": 1, "5 min": 5, "15 min": 15, "1 hour": 60 }, first: 5 },
  line: { label: "Message (optional)", required: false },
  act: ({ minutes, line }) => ({ method: "PUT", path: "restart", body: { minutes, text: line } }),
};

export const cancelRestart: Question = {
  title: "Take the announcement down?",
  consequence: "Players no longer see it.",
  verb: "Take down",
  act: () => ({ method: "DELETE", path: "restart" }),
};
