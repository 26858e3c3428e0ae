import { isOfflineCode } from "../../net/code";
import type { FailureCode } from "../../net/failure";

export interface Explanation {
  title: string;
  advice: string;
  /** The main action to offer. The default is going back to the front page. */
  next?: "retry" | "reload" | "code" | "knock" | "takeOver";
  /** Whether a reload is worth offering too. */
  orReload?: boolean;
  /** What may suit the player instead: a room of their own, or one that needs no host node. */
  instead?: "own" | "tab";
  /** Whether the failure's own detail helps. */
  detailed?: boolean;
}

export const explanations: Record<FailureCode, Explanation> = {
  unknown_room: {
    title: "No room has that code",
    advice: "Check the code with your friend. A room closes a while after everyone has left.",
    next: "code",
    instead: "own",
  },
  full: {
    title: "That room is full",
    advice: "Try again when somebody leaves, or start a room of your own.",
    next: "retry",
    instead: "own",
  },
  locked: {
    title: "That room is locked",
    advice: "Knock, and its leader can let you in.",
    next: "knock",
    instead: "own",
  },
  declined: {
    title: "You were not let in",
    advice: "The room's leader saw your knock and said no. You can start a room of your own.",
    instead: "own",
  },
  elsewhere: {
    title: "You are in this room in another tab",
    advice: "Move your seat to this tab, or leave it there and join as a second player.",
    next: "takeOver",
  },
  kicked: {
    title: "You were removed from the room",
    advice: "Its leader asked you to leave. You can start a room of your own.",
    instead: "own",
  },
  operator: {
    title: "Stopped by whoever runs this server",
    advice: "Ask them if you think it is a mistake.",
    detailed: true,
  },
  password: { title: "This room has a password", advice: "Ask whoever invited you.", next: "retry" },
  create_password: {
    title: "Making a room here needs a password",
    advice: "Ask whoever runs this server. Joining by a friend's link needs none.",
    next: "retry",
  },
  version: { title: "This page is out of date", advice: "The server runs another version of Volley.", next: "reload" },
  invalid: {
    title: "The server did not understand this page",
    advice: "Reloading fetches a page that matches it.",
    next: "reload",
    detailed: true,
  },
  no_host: {
    title: "No host is free to run the game",
    advice: "Try again in a moment. If the server is yours, check that a host node is running.",
    next: "retry",
    instead: "tab",
  },
  ended: {
    title: "That room has ended",
    advice: "If its owner has only replaced its link, ask for the new one. Or start a room of your own.",
    instead: "own",
  },
  busy: { title: "The server is busy", advice: "Wait a few seconds and try again.", next: "retry", instead: "tab" },
  origin: {
    title: "This site may not show this server's games",
    advice: "Whoever runs the server can allow it.",
    detailed: true,
  },
  unreachable: {
    title: "Cannot reach the server",
    advice: "Check your network, and that the server is running. A proxy in front of it must let WebSockets through.",
    next: "retry",
    instead: "tab",
  },
  lost: {
    title: "The host is not answering",
    advice: "Check your network and try again. If you had a seat, it is held for up to ten minutes.",
    next: "retry",
  },
  moved: { title: "The room is between hosts", advice: "Try again in a moment. Your seat is held.", next: "retry" },
  closed: { title: "The connection has closed", advice: "The site that shows this game can open it again." },
  replaced: {
    title: "You are playing somewhere else",
    advice: "Your seat was opened in another tab. You can bring it back, or join as a second player.",
    next: "takeOver",
  },
  failed: {
    title: "The room ran into a fault",
    advice: "The host had to close it. Start a new room.",
    instead: "own",
    detailed: true,
  },
  graphics: {
    title: "This browser cannot draw the game",
    advice: "Volley needs WebGL 2. Turn on hardware acceleration in the browser's settings, or try another browser.",
    next: "reload",
    detailed: true,
  },
  webassembly: {
    title: "This browser cannot run the game",
    advice:
      "Volley needs WebAssembly. Lockdown and strict security modes turn it off: allow this site there, or try another browser.",
    next: "reload",
  },
  worker: {
    title: "This tab cannot host a game",
    advice: "Hosting needs a Web Worker, which this browser or this site's security policy does not allow.",
    detailed: true,
  },
  download: {
    title: "The game did not load",
    advice: "Check your network and try again. A match that you were in is kept for you.",
    next: "retry",
    orReload: true,
    detailed: true,
  },
};

const inAnotherBrowser: Explanation = {
  title: "No tab here has that room",
  advice: "That is the code of an offline room, which only the browser that started it can reach, while it is open.",
  next: "code",
  instead: "own",
};

export function explain(failure: FailureCode, room: string): Explanation {
  return failure === "unknown_room" && isOfflineCode(room) ? inAnotherBrowser : explanations[failure];
}
