/** The report on a room's marks. It needs no session, and its code is fetched only by those who open it. */
import { onDemand } from "../on-demand";

export type { Question, ReportProps } from "./report";

export const Report = onDemand(async () => (await import("../rare-pages")).Report);
export const OwnReport = onDemand(async () => (await import("../rare-pages")).OwnReport);
