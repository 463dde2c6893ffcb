// A dividend's choices as a table: what each pays, and where the price goes.
import { el, fill, table } from "./dom.js";
import { control } from "./moves.js";

/**
 * @import { Move, Trial } from "../types/api.js"
 * @import { Turn } from "./turn.js"
 * @import { View } from "./view.js"
 */

/**
 * The lines of a trial that are the move's own: the move, and then its details.
 * @param {Trial} trial
 */
function ownLines({ log }) {
  const end = log.findIndex(({ kind }, i) => i > 0 && kind !== "effect");
  return (end < 0 ? log : log.slice(0, end)).map(({ text }) => text);
}

/**
 * @param {View} view
 * @param {number | undefined} from
 * @param {number | undefined} to
 */
function priceChange(view, from, to) {
  if (from === undefined || to === undefined) return "–";
  if (from === to) return `stays at ${view.money(to)}`;
  return [`${view.money(from)} → `, el("b", { class: to > from ? "rise" : "fall" }, view.money(to), to > from ? " ▲" : " ▼")];
}

/**
 * @param {Turn} turn
 * @param {Move} move
 */
function dividendRow(turn, move) {
  const { view } = turn;
  const id = String(move.action.entity);
  const pays = el("span", { class: "pays" });
  const price = el("span", { class: "price" });
  /** @param {Trial} trial */
  function show(trial) {
    const [first, ...details] = ownLines(trial);
    fill(pays, first, el("small", {}, details.join("; ")));
    fill(price, priceChange(view, view.state.companies[id]?.price, trial.state.companies[id]?.price));
  }
  // If the trial fails, the button still works, and says what went wrong.
  if (!view.secrets) turn.trial(move.action).then(show, () => undefined);
  return [control(turn, move, { noHint: true }), pays, price];
}

/**
 * @param {Turn} turn
 * @param {Move[]} moves
 */
export function dividendTable(turn, moves) {
  const rows = moves.map((move) => dividendRow(turn, move));
  return el("div", { class: "dividends" }, table(["Choice", "What it pays", "Price"], rows));
}
