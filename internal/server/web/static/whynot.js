// Says why a hex or a stop is not on offer.
import { clearAlert, showProblem, showReason } from "./alert.js";
import { get } from "./api.js";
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
