/** Sums, as the page sees it. */
import { games } from "../../generated/catalog";
import { Constant } from "../../generated/sums";
import { count, defineGame, percent, usualScores } from "../../sdk";
import { actions } from "./actions";
import { Overlay } from "./hud/overlay";
import { ResultsPage } from "./hud/page";
import css from "./sums.css";
import { SumsView } from "./view";

const syllabuses =
  games.find(({ name }) => name === "sums")?.options.find(({ name }) => name === "operations")?.choices ?? [];
const inSigns = (words: string) =>
  words
    .replace("all three", "+ − ×")
    .replace("addition", "+")
    .replace("subtraction", "−")
    .replace("multiplication", "×")
    .replace(" and", "");

const usualNumbers = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 25, 30, 40, 50, 75, 99, 100, 200, 500, 999];

export default defineGame({
  goal: "Shoot the answer to a rival's sum.",
  details: "Face someone, type the answer to one of their problems, and shoot. A wrong one bounces back!",
  steering: "turn",
  turnRate: Constant.turnRate,
  actions,
  pages: [{ id: "results", title: "Results", icon: "trophy", Body: ResultsPage }],
  Overlay,
  commands: [
    { command: "finish", label: "End the round now", value: 0 },
    { command: "hold", label: "Keep the results up", value: 0 },
    { command: "next", label: "Start the next round", value: 0 },
  ],
  optionLabels: {
    operations: "Operations",
    smallest: "Smallest number",
    largest: "Largest number",
    tables: "Times tables up to",
    minutes: "Minutes in a round",
  },
  optionValues: { operations: syllabuses.map(inSigns), smallest: ["0"], minutes: ["No end"] },
  optionStops: { smallest: usualNumbers, largest: usualNumbers, tables: usualNumbers },
  mapLabels: { town: "The town" },
  scoreTable: () => usualScores("Put out", "Was out"),
  hiddenFigures: ["character"],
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
