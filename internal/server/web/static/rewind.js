// Undo and redo. Each first shows what it would do, and who would have to agree.
import { clearAlert, showProblem } from "./alert.js";
import { get, send } from "./api.js";
import { ask, quoted } from "./ask.js";
import { change } from "./change.js";
import { el } from "./dom.js";
import { shownRevision } from "./feed.js";
import { oneAtATime } from "./util.js";
import { gameID } from "./view.js";
import { count, listed } from "./words.js";

/** @import { Rewind } from "../types/api.js" */

/** @typedef {"undo" | "redo"} Direction */

const previewedLines = 20;

/** @param {Direction} direction */
const preview = (direction) => get(`/games/{game}/${direction}`, { game: gameID });

/** @param {Rewind} rewind */
const outcome = ({ moves, lines, needs }) => JSON.stringify([moves, lines, needs]);

/**
 * @param {Direction} direction
 * @param {Rewind} shown
 * @param {boolean} again whether the game has changed since the player was last asked
 */
function askToRewind(direction, shown, again = false) {
  const { moves, lines, needs } = shown;
  async function rewind() {
    // A message changes the revision, but not what the player has agreed to.
    const now = shownRevision() === shown.revision ? shown : await preview(direction);
    if (outcome(now) !== outcome(shown)) askToRewind(direction, now, true);
    else await change(() => send("post", `/games/{game}/${direction}`, { game: gameID }, { revision: now.revision }));
  }
  const verb = direction === "undo" ? "Undo" : "Redo";
  ask(
    `${verb} ${count(moves, "move")}?`,
    [
      again && el("p", {}, el("strong", {}, "The game has changed meanwhile.")),
      el("p", {}, direction === "undo" ? "This takes back:" : "This brings back:"),
      quoted(lines.length < previewedLines ? lines : [...lines, "…"]),
      el("p", {}, needs.length > 0 && `${listed(needs)} must agree. `, "The log will show it."),
    ],
    { label: needs.length > 0 ? `Ask ${listed(needs)}` : verb, style: "primary", run: rewind },
  );
}

export const openRewind = oneAtATime(async (/** @type {Direction} */ direction) => {
  clearAlert();
  await preview(direction).then((shown) => askToRewind(direction, shown), showProblem);
});
