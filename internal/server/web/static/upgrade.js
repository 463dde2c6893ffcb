// Moves a game to a newer version of its title, after showing what that would change.
import { asAdmin } from "./admin.js";
import { showProblem } from "./alert.js";
import { get, isProblem, send } from "./api.js";
import { ask, quoted } from "./ask.js";
import { change } from "./change.js";
import { button, el, fill } from "./dom.js";
import { oneAtATime } from "./util.js";
import { gameID } from "./view.js";

/** @import { Game } from "../types/api.js" */

/** @param {() => void} done */
async function askToUpgrade(done) {
  const { digest, changes } = await get("/games/{game}/upgrade", { game: gameID });
  async function upgrade() {
    await change(() => asAdmin((token) => send("post", "/games/{game}/upgrade", { game: gameID, digest }, undefined, token)));
    done();
  }
  const effect = changes.length > 0 ? "Played again on the new version, the game differs:" : "No cash, price or holding changes.";
  ask("Move the game to the new version?", [el("p", {}, effect), quoted(changes), el("p", {}, "Every player will be told.")], {
    label: "Upgrade",
    style: "primary",
    run: upgrade,
  });
}

/**
 * A paragraph that offers the upgrade, if there turns out to be one.
 * @param {Game} game
 * @param {Element} alert
 */
export function upgradeOffer(game, alert) {
  const offer = el("p");
  const done = () => fill(offer, "The game is now on the newest version.");
  const open = oneAtATime(() => askToUpgrade(done).catch((problem) => showProblem(problem, alert, "The game cannot be upgraded.")));
  get("/titles/{title}", { title: game.title }).then(
    ({ digest }) => {
      if (!digest || digest === game.digest) return;
      fill(offer, `${game.title} has changed since this game began. `, button("See what would change…", open, { id: "upgrade" }));
    },
    (problem) => {
      if (isProblem(problem, "not-found")) fill(offer, `${game.title} is no longer on this server. The game keeps its own copy.`);
      else showProblem(problem, alert);
    },
  );
  return offer;
}
