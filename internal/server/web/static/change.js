// Asks the server to change the game, and waits until the page shows the result.
import { clearAlert, showProblem } from "./alert.js";
import { isDropped, isProblem, Problem } from "./api.js";
import { byId, fill } from "./dom.js";
import { caughtUp, reconnect, reconnected, shownRevision } from "./feed.js";
import { retryMs } from "./stream.js";
import { oneAtATime } from "./util.js";

/** @import { Game } from "../types/api.js" */

/** @typedef {() => Promise<Game | { game: Game }>} Call */

/**
 * Makes a change, or throws a Problem. If the page turns out to be behind the game, or may be, it catches up.
 * @param {Call} call
 */
export async function change(call) {
  try {
    const answer = await call();
    await caughtUp(("game" in answer ? answer.game : answer).revision);
  } catch (problem) {
    if (isDropped(problem)) reconnect(retryMs);
    if (!isProblem(problem, "stale")) throw problem;
    reconnect();
    await caughtUp();
    throw new Problem({ type: problem.type, detail: "the game changed just before that, so it was not done; look again" });
  }
}

/** Once the page has caught up after a dropped request, this says if the request came to nothing. */
async function reportIfLost() {
  const revision = shownRevision();
  await reconnected();
  if (shownRevision() === revision) fill(byId("hint"), "The server did not get that. Try it again.");
}

/** Makes a change for a control of the panel, unless one is under way, and shows any problem there. */
export const attempt = oneAtATime(async (/** @type {Call} */ call) => {
  byId("panel").ariaBusy = "true";
  clearAlert();
  try {
    await change(call);
  } catch (problem) {
    showProblem(problem);
    if (isDropped(problem)) reportIfLost();
  } finally {
    byId("panel").ariaBusy = "false";
  }
});
