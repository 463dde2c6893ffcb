// What a game's page or its replay says when the game cannot be read.
import { asAdmin } from "./admin.js";
import { showProblem } from "./alert.js";
import { get, isProblem, Problem } from "./api.js";
import { button, byId, el, fill } from "./dom.js";
import { heldTokens } from "./tokens.js";
import { oneAtATime } from "./util.js";
import { gameID } from "./view.js";

export const deadLink = "It may be incomplete, or it may have been replaced. Ask whoever started the game for a new one.";

/** @param {boolean} badLink */
function privateGame(badLink) {
  const alert = el("p", { role: "alert" });
  const openAsHost = oneAtATime(() =>
    asAdmin((token) => get("/games/{game}", { game: gameID }, token)).then(
      () => location.reload(),
      (problem) => showProblem(problem, alert),
    ),
  );
  const hasLink = heldTokens(gameID).length > 0;
  const why = badLink || hasLink ? `Your link does not work. ${deadLink}` : "To play or watch, ask whoever started it for a link.";
  return [
    el("h2", {}, "This game is private"),
    el("p", {}, why),
    !hasLink && el("p", {}, button("I have the admin token…", openAsHost)),
    alert,
  ];
}

const missingGame = () => [el("h2", {}, "There is no such game"), el("p", {}, "It has been deleted, or the address is wrong.")];

/**
 * Puts an explanation in the game's place, if a problem means that the game is private or gone.
 * @param {unknown} problem
 * @param {boolean} badLink whether the page was opened with a link that does not work
 * @returns {boolean} whether it did
 */
export function showClosed(problem, badLink = false) {
  const denied = problem instanceof Problem && problem.denied;
  if (!denied && !isProblem(problem, "not-found")) return false;
  if (byId("closed").hidden) for (const modal of document.querySelectorAll("dialog")) modal.close();
  fill(byId("closed"), denied ? privateGame(badLink) : missingGame(), el("a", { href: "/" }, "Go to the first page"));
  byId("closed").hidden = false;
  document.title = "Trestle";
  return true;
}
