/** A problem in writing, as what comes before the box for its answer and what comes after. */
import { Card, Constant, Signs } from "../../generated/sums";

export function wordingOf(card: (field: number) => number, list: readonly string[]): [before: string, after: string] {
  const [operation, left, right] = [card(Card.operation), card(Card.left), card(Card.right)];
  if (operation >= Constant.listed) return [list[left] ?? "", ""];
  const sign = Signs[operation];
  if (!card(Card.missing)) return [`${left} ${sign} ${right} =`, ""];
  const result = `= ${card(Card.result)}`;
  return operation === Constant.division ? ["", `${sign} ${right} ${result}`] : [`${left} ${sign}`, result];
}
