// Says why a hex or a stop is not on offer.
import { clearAlert, showProblem, showReason } from "./alert.js";
import { get } from "./api.js";
import { el } from "./dom.js";
import { gameID } from "./view.js";

/** @import { Turn } from "./turn.js" */

/** Counts the questions, so that only the last is answered. */
let asked = 0;

/**
 * @param {Turn} turn
 * @param {string} hex
 * @param {number} [stop]
 */
export async function explainPlace(turn, hex, stop) {
  const question = ++asked;
  const { view } = turn;
  try {
    const { says, rule } = await get("/games/{game}/why-not", { game: gameID, at: view.at, hex, stop });
    if (!turn.current || question !== asked) return;
    if (says) showReason(says, rule, `${view.hexName(hex)}:`);
    else clearAlert();
  } catch (problem) {
    if (turn.current) showProblem(problem);
  }
}

/**
 * Asks the same without a pointer.
 * @param {Turn} turn
 * @param {string[]} offered the hexes to leave out
 */
export function whyNotList(turn, offered) {
  const others = turn.view.components.hexes.map(({ id }) => id).filter((id) => !offered.includes(id));
  const options = others.map((id) => el("option", { value: id }, turn.view.hexName(id)));
  const list = el("select", { "aria-label": "Why not another hex?" }, el("option", { value: "" }, "Why not…"), options);
  list.onchange = () => list.value && explainPlace(turn, list.value);
  return list;
}
