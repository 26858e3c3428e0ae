/** The HTTP routes that take the key of a room's owner. */
import { fieldsOf } from "../sdk/store/saved";
import type { ShownMatch } from "./results";
import { locate, type RoomListing } from "./rooms";

const patienceMs = 15_000;
/** A room's results can run to megabytes. */
export const resultsPatienceMs = 120_000;

export interface OwnerAccess {
  server: string;
  /** A code that the room has had, which need not be its newest. */
  code: string;
  key: string;
}

/** A room as its owner sees it. */
export interface OwnerView extends RoomListing {
  /** The invitation. */
  url: string;
  title?: string;
  public: boolean;
  keep?: boolean;
  /** Only its results are left. */
  ended?: boolean;
  /** How many it has. */
  results: number;
  /** How many answers to a quiz it has. */
  marks?: number;
  /** When it is deleted if nobody plays in it again, in RFC 3339. */
  expiresAt: string;
  /** What is wrong with the server's storage. */
  warning?: string;
  /** Only in the answer to `newKey`. */
  ownerKey?: string;
}

/** What is left out stays as it is. An empty password removes it. */
export interface RoomChange {
  title?: string;
  password?: string;
  public?: boolean;
  keep?: boolean;
  newInvite?: boolean;
  newKey?: boolean;
}

const ownWords: Readonly<Record<string, string>> = {
  unreachable: "The server does not answer. Check your connection, and try again.",
  owner_key: "This browser's key to the room has been replaced. Open the new owner's link here to own it again.",
  unknown_room: "This room has been deleted.",
};

/** A request that failed. The message is fit to show, and `code` is the API's or `unreachable`. */
export class OwnerError extends Error {
  constructor(
    readonly code: string,
    serverWords = "",
  ) {
    super(ownWords[code] ?? serverWords);
  }

  /** Whether no later request with the same key can work. */
  get final(): boolean {
    return this.code === "owner_key" || this.code === "unknown_room";
  }

  static from(error: unknown): OwnerError {
    return error instanceof OwnerError ? error : new OwnerError("unreachable");
  }
}

/** Answers with JSON, or for a CSV with a `Blob`. */
export async function call<T>(
  access: OwnerAccess,
  method: string,
  route = "",
  body?: object,
  waitMs = patienceMs,
): Promise<T> {
  try {
    const response = await fetch(locate(access.server, `api/rooms/${encodeURIComponent(access.code)}${route}`), {
      method,
      headers: { Authorization: `Bearer ${access.key}`, ...(body && { "Content-Type": "application/json" }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(waitMs),
    });
    if (response.status === 204) return undefined as T;
    if (response.ok) return route.includes(".csv") ? ((await response.blob()) as T) : await response.json();
    const { error, code } = fieldsOf(await response.json());
    if (typeof code === "string" && typeof error === "string") throw new OwnerError(code, error);
    // An answer in another form is a proxy's.
    throw new OwnerError("unreachable");
  } catch (error) {
    throw OwnerError.from(error);
  }
}

export function describeRoom(access: OwnerAccess): Promise<OwnerView> {
  return call(access, "GET");
}

export function changeRoom(access: OwnerAccess, change: RoomChange): Promise<OwnerView> {
  return call(access, "PATCH", "", change);
}

export function deleteRoom(access: OwnerAccess): Promise<void> {
  return call(access, "DELETE");
}

/** The oldest is first. */
export function fetchResults(access: OwnerAccess): Promise<ShownMatch[]> {
  return call(access, "GET", "/results", undefined, resultsPatienceMs);
}

/** The link that makes a browser the owner. */
export function ownerLink(invite: string, key: string): string {
  return `${invite}#owner=${key}`;
}
