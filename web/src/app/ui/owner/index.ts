/** The pages of a room's owner. They need no session, and their code is fetched only by those who open them. */
import { onDemand } from "../on-demand";

export const RoomSettings = onDemand(async () => (await import("../rare-pages")).RoomSettings);
export const History = onDemand(async () => (await import("../rare-pages")).History);
