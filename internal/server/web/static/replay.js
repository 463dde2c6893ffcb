// A game's replay: step or scrub through its actions, and ask why.
import { calm, complain } from "./alert.js";
import { coalesced, get, post } from "./api.js";
import { showMap } from "./board.js";
import { byId, el, fill, keepingFocus } from "./dom.js";
import { showPanes, standings } from "./panes.js";
import { asAdmin, remember } from "./tokens.js";
import { gameRoute, viewOf } from "./view.js";
import { showWhy } from "./why.js";
import { choices, plain, spaced } from "./words.js";

const scrub = byId("scrub"), asking = () => byId("ask").ariaPressed === "true";
let game, actions;

function describe(view, action) {
  const { routes, ...rest } = choices(action);
  const details = [...Object.entries(rest).map(([field, value]) => `${spaced(field)} ${plain(value)}`), ...(routes ?? []).map((r) => `${r.train}: ${r.hexes?.join("-")}`)];
  return [`${view.at} of ${actions.length}. ${view.actorName(action)}: ${spaced(action.type)}`, el("small", {}, details.join(", "))];
}

async function load(at) {
  const action = actions[at - 1], view = await viewOf(game, at);
  const [map, explanation] = await Promise.all([view.map(action?.routes), action && asking() && view.read("explanation")]);
  keepingFocus(() => {
    showMap(map);
    showPanes(view);
    fill(byId("action"), action ? describe(view, action) : `The set-up, before ${actions.length} actions`);
    if (explanation) showWhy(byId("why"), explanation.reasons);
    else fill(byId("why"), view.state.result ? standings(view) : el("p", { class: "muted" }, "The arrow keys step through the game. Why? shows the rules behind each action."));
  });
  history.replaceState(null, "", `#${at}`);
  document.body.dataset.at = at;
}

const refresh = coalesced(() => load(scrub.valueAsNumber).then(calm, complain));

function go(at) {
  scrub.value = at;
  refresh();
}

async function branch() {
  const record = await get(`${gameRoute}/record?at=${scrub.value}`);
  location.href = `/games/${remember(await asAdmin((token) => post("/imports", record, token)))}`;
}

async function start() {
  game = await get(gameRoute);
  ({ actions } = await get(`${gameRoute}/record?at=${game.actions}`));
  byId("remarks").hidden = !game.remarks;
  fill(byId("remarks"), (game.remarks ?? []).map((r) => el("li", { class: r.finding ? "finding" : "" }, el("b", {}, r.finding ? "Does not fit: " : "Note: "), `${r.says}.`)));
  scrub.max = actions.length;
  scrub.oninput = refresh;
  const step = (by) => go(scrub.valueAsNumber + by);
  byId("first").onclick = () => go(0);
  byId("back").onclick = () => step(-1);
  byId("next").onclick = () => step(1);
  byId("last").onclick = () => go(actions.length);
  byId("branch").onclick = () => branch().catch(complain);
  byId("ask").onclick = () => {
    byId("ask").ariaPressed = String(!asking());
    refresh();
  };
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.defaultPrevented && !event.altKey && event.target !== scrub) step(by);
  });
  const follow = () => go(location.hash === "#end" ? actions.length : Number(location.hash.slice(1)) || 0);
  addEventListener("hashchange", follow);
  follow();
}

byId("game").href = gameRoute;
start().catch(complain);
