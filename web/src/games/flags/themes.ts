import { course, skyline } from "./city/city";
import { crater } from "./moon/moon";
import type { Theme } from "./world";

/** By the name of the map. */
export const themes: Readonly<Record<string, Theme>> = { skyline, course, crater };
