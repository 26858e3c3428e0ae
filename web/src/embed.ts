/** The module that other sites import, from the server's /embed.js or from the npm package. */
import type { Mount } from "./api";
import { mount as mountHere } from "./mount";

/** The server's root is above its assets. The npm package comes from no server. */
const home = /^(https?:.*\/)assets\/embed-[^/]*$/.exec(import.meta.url)?.[1] ?? null;

export const mount: Mount = (element, options = {}) =>
  mountHere(element, { ...options, server: (options.server === undefined ? home : options.server) ?? undefined });
