// A game's replay: step or scrub through its actions, and ask why.
import { asAdmin } from "./admin.js";
import { clearAlert, showProblem } from "./alert.js";
import { get, isProblem, send, url } from "./api.js";
import { showMap } from "./board.js";
import { showClosed } from "./closed.js";
import { byId, closestTo, el, fill, find, keepingFocus, leaveFor } from "./dom.js";
import { showPanes } from "./panes.js";
import { mapOf, marketOf } from "./pictures.js";
import { offerScenario } from "./scenario.js";
import { standings } from "./table/players.js";
import { storeTokens } from "./tokens.js";
import { coalesced, oneAtATime } from "./util.js";
import { gameID, viewOf } from "./view.js";
import { showWhy, wantsExpressions } from "./why.js";
import { choices, plain, spaced } from "./words.js";

/**
 * @import { Action, Game } from "../types/api.js"
 * @import { View } from "./view.js"
 */

const help = "The arrow keys step through the game. Why? gives the reasons for what each action did.";
const secret =
  "The rules still keep a secret from you, so for now this game cannot be explained, copied or saved. You can step through it.";
const slider = find("#scrub", HTMLInputElement);
const whyButton = byId("ask");

/** @type {Record<string, number>} */
const arrowSteps = { ArrowLeft: -1, ArrowRight: 1 };

const explaining = () => whyButton.ariaPressed === "true";

/**
 * An action's own fields, for the designer's view.
 * @param {View} view
 * @param {Action} action
 */
function fieldsOf(view, action) {
  const { routes = [], ...rest } = choices(action);
  const details = [
    `${view.actorName(action)}: ${spaced(action.type)}`,
    ...Object.entries(rest).map(([field, value]) => `${spaced(field)} ${plain(value)}`),
    ...routes.map(({ train, hexes, nodes = [] }) => `${train}: ${(hexes ?? nodes).join("-")}`),
  ];
  return el("small", { class: "source" }, details.join(", "));
}

/**
 * Gives undefined in place of an answer that the rules keep secret.
 * @template T
 * @param {Promise<T>} answer
 */
const unlessSecret = (answer) =>
  answer.catch((problem) => {
    if (isProblem(problem, "secret")) return undefined;
    throw problem;
  });

/**
 * The id that the game's record has for each action. Several in succession share one where the record has them as one.
 * @type {number[]}
 */
let ids = [];

/**
 * A position's place in the address: the id of its last action, and how many moves short of that id's last it is.
 * @param {number} at
 */
function hashOf(at) {
  const id = ids[at - 1] ?? 0;
  const short = ids.lastIndexOf(id) + 1 - at;
  return short > 0 ? `#${id}-${short}` : `#${id}`;
}

/**
 * Undoes hashOf. An id that the record undid stands for the last one before it.
 * @param {string} hash
 */
function positionOf(hash) {
  if (hash === "#end") return ids.length;
  const [id = 0, short = 0] = hash.slice(1).split("-").map(Number);
  return ids.findLastIndex((each) => each <= id) + 1 - (short || 0);
}

/**
 * @param {View} view
 * @param {string} words those of the log
 * @param {Action | undefined} action is absent at the set-up, and while the record is secret
 */
function heading(view, words, action) {
  if (view.at === 0) return `The set-up, before ${ids.length} actions`;
  const lead = ids[view.at] === ids[view.at - 1] ? "Leading up to " : "";
  return [`${lead}${ids[view.at - 1]} of ${ids.at(-1)}. ${words}`, action && fieldsOf(view, action)];
}

/**
 * Shows a game after some number of its actions.
 * @param {Action[] | undefined} actions is absent while the record is secret
 * @param {number} at
 * @param {() => void} refresh
 */
async function show(actions, at, refresh) {
  const action = actions?.[at - 1];
  const asked = at > 0 && explaining();
  // This goes first and alone, so that the server replays to the position once and the other requests find it cached.
  const view = await viewOf(await get("/games/{game}/view", { game: gameID, at }));
  const words = view.log.find(({ action: number, kind }) => number === at && (kind === "move" || kind === "message"))?.text ?? "";
  for (const line of view.log) line.action = ids[line.action - 1] ?? 0;
  const [map, market, explanation] = await Promise.all([
    mapOf(view, action?.routes),
    marketOf(view),
    asked && unlessSecret(get("/games/{game}/explanation", { game: gameID, at, brief: !wantsExpressions() })),
  ]);
  keepingFocus(() => {
    showMap(map);
    showPanes(view, market);
    fill(byId("action"), heading(view, words, action));
    if (explanation) showWhy(byId("why"), explanation, refresh);
    else if (asked || !actions) fill(byId("why"), el("p", {}, secret));
    else fill(byId("why"), view.state.result ? standings(view) : el("p", { class: "muted" }, help));
  });
  history.replaceState(null, "", hashOf(at));
  document.body.dataset.at = String(at);
}

/** Opens a new game that begins at the position shown. */
const playOn = oneAtATime(async () => {
  try {
    const record = await get("/games/{game}/record", { game: gameID, at: slider.valueAsNumber });
    const created = await asAdmin((token) => send("post", "/imports", {}, record, token));
    storeTokens(created);
    await leaveFor(`/games/${created.game.id}`);
  } catch (problem) {
    showProblem(problem);
  }
});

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
  const record = await unlessSecret(get("/games/{game}/record", { game: gameID, at: game.actions }));
  ids = (await get("/games/{game}/action-ids", { game: gameID })).ids.slice(0, game.actions);
  /** @type {() => void} */
  const refresh = coalesced(() => show(record?.actions, slider.valueAsNumber, refresh).then(clearAlert, showProblem));
  /** @param {number} at */
  const goTo = (at) => {
    slider.value = String(at); // which keeps it within the game
    refresh();
  };
  /** @param {number} by */
  const step = (by) => goTo(slider.valueAsNumber + by);
  const goToHash = () => goTo(positionOf(location.hash));

  document.title = `${game.title} · Trestle`;
  showRemarks(game);
  slider.max = String(game.actions);
  slider.oninput = refresh;
  byId("first").onclick = () => goTo(0);
  byId("back").onclick = () => step(-1);
  byId("next").onclick = () => step(1);
  byId("last").onclick = () => goTo(game.actions);
  byId("branch").onclick = playOn;
  offerScenario(() => slider.valueAsNumber);
  whyButton.onclick = () => {
    document.body.classList.toggle("explaining", !explaining());
    whyButton.ariaPressed = String(!explaining());
    refresh();
  };
  addEventListener("keydown", (event) => {
    const by = arrowSteps[event.key];
    if (by && !event.defaultPrevented && !event.altKey && event.target !== slider && !closestTo(event, "dialog")) step(by);
  });
  addEventListener("hashchange", goToHash);
  goToHash();
}

find("#game", HTMLAnchorElement).href = url("/games/{game}", { game: gameID });
start().catch((problem) => {
  if (!showClosed(problem)) showProblem(problem);
});
