import type { OwnerAccess } from "../../../net/owner";

export interface Question {
  text: string;
  answer: number;
}

export interface ReportProps {
  access: OwnerAccess;
  /** Starts a round on some questions. Without it, the report offers none. */
  onPractise?(questions: Question[]): void;
}

/** The marks of a room, for its owner. */
export function Report(_: ReportProps) {
  return <div class="stack" data-testid="report" />;
}
