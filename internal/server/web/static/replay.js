// A game's replay: step or scrub through its actions, and ask why.
import { clearAlert, showProblem } from "./alert.js";
import { get, send, url } from "./api.js";
import { showMap } from "./board.js";
import { byId, el, fill, find, keepingFocus } from "./dom.js";
import { showPanes, standings } from "./panes.js";
import { asAdmin, storeTokens } from "./tokens.js";
import { coalesced } from "./util.js";
import { gameID, viewOf } from "./view.js";
import { showWhy } from "./why.js";
import { choices, plain, spaced } from "./words.js";

/**
 * @import { Action, Game } from "../types/api.js"
 * @import { View } from "./view.js"
 */

const help = "The arrow keys step through the game. Why? shows the rules behind each action.";
const slider = find("#scrub", HTMLInputElement);
const whyButton = byId("ask");

/** @type {Record<string, number>} */
const arrowSteps = { ArrowLeft: -1, ArrowRight: 1 };

const explaining = () => whyButton.ariaPressed === "true";

/**
 * @param {View} view
 * @param {Action} action
 * @param {number} total the number of actions in the game
 */
function describe(view, action, total) {
  const { routes = [], ...rest } = choices(action);
  const details = [
    ...Object.entries(rest).map(([field, value]) => `${spaced(field)} ${plain(value)}`),
    ...routes.map(({ train, hexes, nodes = [] }) => `${train}: ${(hexes ?? nodes).join("-")}`),
  ];
  return [`${view.at} of ${total}. ${view.actorName(action)}: ${spaced(action.type)}`, el("small", {}, details.join(", "))];
}

/**
 * Shows a game after some number of its actions.
 * @param {Game} game
 * @param {Action[]} actions
 * @param {number} at
 */
async function show(game, actions, at) {
  const action = actions[at - 1];
  const view = await viewOf(game, at);
  const [map, explanation] = await Promise.all([
    view.map(action?.routes),
    action && explaining() && get("/games/{game}/explanation", { game: gameID, at }),
  ]);
  keepingFocus(() => {
    showMap(map);
    showPanes(view);
    fill(byId("action"), action ? describe(view, action, actions.length) : `The set-up, before ${actions.length} actions`);
    if (explanation) showWhy(byId("why"), explanation.reasons);
    else fill(byId("why"), view.state.result ? standings(view) : el("p", { class: "muted" }, help));
  });
  history.replaceState(null, "", `#${at}`);
  document.body.dataset.at = String(at);
}

/** Opens a new game that begins at the position shown. */
async function playOn() {
  const record = await get("/games/{game}/record", { game: gameID, at: slider.valueAsNumber });
  const created = await asAdmin((token) => send("post", "/imports", {}, record, token));
  storeTokens(created);
  location.href = `/games/${created.game.id}`;
}

/** @param {Game} game */
function showRemarks({ remarks }) {
  const items = remarks?.map(({ finding, says }) =>
    el("li", { class: finding && "finding" }, el("b", {}, finding ? "Does not fit: " : "Note: "), `${says}.`),
  );
  byId("remarks").hidden = !remarks;
  fill(byId("remarks"), items);
}

async function start() {
  const game = await get("/games/{game}", { game: gameID });
  const { actions } = await get("/games/{game}/record", { game: gameID, at: game.actions });
  const refresh = coalesced(() => show(game, actions, slider.valueAsNumber).then(clearAlert, showProblem));
  /** @param {number} at */
  const goTo = (at) => {
    slider.value = String(at); // which keeps it within the game
    refresh();
  };
  /** @param {number} by */
  const step = (by) => goTo(slider.valueAsNumber + by);
  const goToHash = () => goTo(location.hash === "#end" ? actions.length : Number(location.hash.slice(1)) || 0);

  showRemarks(game);
  slider.max = String(actions.length);
  slider.oninput = refresh;
  byId("first").onclick = () => goTo(0);
  byId("back").onclick = () => step(-1);
  byId("next").onclick = () => step(1);
  byId("last").onclick = () => goTo(actions.length);
  byId("branch").onclick = () => playOn().catch(showProblem);
  whyButton.onclick = () => {
    whyButton.ariaPressed = String(!explaining());
    refresh();
  };
  addEventListener("keydown", (event) => {
    const by = arrowSteps[event.key];
    if (by && !event.defaultPrevented && !event.altKey && event.target !== slider) step(by);
  });
  addEventListener("hashchange", goToHash);
  goToHash();
}

find("#game", HTMLAnchorElement).href = url("/games/{game}", { game: gameID });
start().catch(showProblem);
