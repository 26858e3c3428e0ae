/** Sums, as the page sees it. */
import { Constant, Signs, Syllabuses } from "../../generated/sums";
import { count, defineGame, percent } from "../../sdk";
import { actions } from "./actions";
import { Overlay } from "./hud/overlay";
import { CharacterPage } from "./hud/picker";
import { Lesson, optionLabels } from "./lesson";
import css from "./sums.css";
import { SumsView } from "./view";

const inSigns = (bits: number) => Signs.filter((_, operation) => (bits >> operation) & 1).join(" ");

export default defineGame({
  goal: "Solve your sum. Shoot the answer.",
  details: "A right answer scores. If it hits someone, you win some of their joy too.",
  steering: "turn",
  turnRate: Constant.turnRate,
  actions,
  pages: [{ id: "character", title: "Character", icon: "star", Body: CharacterPage }],
  Overlay,
  Lesson,
  optionLabels,
  optionValues: { operations: Syllabuses.map(inSigns), missing: ["None", "Some", "All"], minutes: ["No end"] },
  mapLabels: { town: "The town" },
  scoreTable: () => ({ columns: [{ label: "Score", value: ({ score }) => score }] }),
  statistics: [
    count("Right answers", "right"),
    count("Wrong answers", "wrong"),
    { label: "Accuracy", format: ({ right = 0, wrong = 0 }) => percent(right, right + wrong) },
    count("Most right in a row", "bestStreak"),
    count("Joy won", "won"),
    count("Players put out", "outs"),
    count("Times out", "falls"),
  ],
  css,
  View: SumsView,
});
