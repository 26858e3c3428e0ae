import { type SchemaType, schema, t } from "@colyseus/schema";

export const ticksPerSecond = 60;

/** What a player holds for one tick. */
export const Controls = schema({ forward: t.int8(), right: t.int8(), yaw: t.float32() }, "Controls");
export type Controls = SchemaType<typeof Controls>;
