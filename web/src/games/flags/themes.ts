import { course, skyline } from "./city/city";
import { crater } from "./moon/moon";
import type { Setting } from "./world";

/** By the name of the map. */
export const settings: Readonly<Record<string, Setting>> = { skyline, course, crater };
