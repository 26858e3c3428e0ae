/** The routes of a room's marks. docs/server/api.md describes the fields. */
import { call, type OwnerAccess, resultsPatienceMs } from "./owner";

export interface Figures {
  attempts: number;
  right: number;
  /** In whole per cent. */
  accuracy: number;
  /** The mean time of a right answer, or 0 without one. */
  seconds: number;
}

export interface ReportRound extends Figures {
  id: string;
  startedAt: string;
}

export interface ReportPupil extends Figures {
  id: string;
  name: string;
  place?: number;
  rounds: number;
}

export interface Fact extends Figures {
  text: string;
  answer: number;
  given: { answer: number; times: number }[];
}

export type Grade = "secure" | "shaky" | "weak";

/** It stands for `b` × `a` too. */
export interface Product extends Figures {
  a: number;
  b: number;
  grade: Grade;
}

export interface MarksReport extends Figures {
  /** The oldest is first. */
  rounds: ReportRound[];
  pupils: ReportPupil[];
  /** The most missed is first. */
  missed: Fact[];
  unattributed: number;
  tables: Product[];
}

/** What is empty or left out narrows nothing. `from` is in RFC 3339. */
export type Scope = Partial<Record<"round" | "pupil" | "from", string>>;

export type ReportTable = "pupils" | "facts" | "answers";

function get<T>(access: OwnerAccess, route: string, query: Record<string, string>): Promise<T> {
  return call(access, "GET", `${route}?${new URLSearchParams(query)}`, undefined, resultsPatienceMs);
}

export function fetchReport(access: OwnerAccess, scope: Scope): Promise<MarksReport> {
  return get(access, "/report", scope);
}

/** The key is a pupil's pass. */
export function fetchOwnReport(access: OwnerAccess, scope: Scope): Promise<MarksReport> {
  return get(access, "/report/own", scope);
}

export function fetchReportCsv(access: OwnerAccess, scope: Scope, table: ReportTable): Promise<Blob> {
  return get(access, "/report.csv", { ...scope, table });
}

export function deletePupil(access: OwnerAccess, id: string): Promise<void> {
  return call(access, "DELETE", `/pupils/${encodeURIComponent(id)}`);
}

export function deleteAllPupils(access: OwnerAccess): Promise<void> {
  return call(access, "DELETE", "/pupils");
}
