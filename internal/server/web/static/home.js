// The first page: titles, games, and a place to drop a record.
import { clearAlert, showProblem } from "./alert.js";
import { get, send, url, watch } from "./api.js";
import { button, byId, el, fill, find, keepingFocus, table } from "./dom.js";
import { newGame } from "./newgame.js";
import { asAdmin, storeTokens } from "./tokens.js";
import { count } from "./words.js";

/** @import { Game, Info, Title } from "../types/api.js" */

const recordInput = find("#record", HTMLInputElement);

/** @type {Game[]} */
const games = [];

/**
 * @param {string} name
 * @param {Info} info
 */
function playRow(name, info) {
  const players = [...new Set([info.min_players, info.max_players])].join(" to ");
  const play = button("Play", () => newGame(name, info), { class: "primary", "aria-label": `Play ${name}`, "data-key": `play ${name}` });
  return el("div", { class: "row" }, el("small", {}, `${players} players`), play);
}

/** @param {Title} title */
function card({ name, info, digest, broken }) {
  return el(
    "li",
    { "data-title": name },
    info && el("img", { src: url("/workbench/titles/{name}/pictures/map", { name, digest }), alt: "", loading: "lazy" }),
    el("a", { href: url("/titles/{name}", { name }), "data-key": `open ${name}` }, name),
    broken && el("span", { class: "broken" }, "Its file has mistakes"),
    info && playRow(name, info),
  );
}

/** @param {{ titles: Title[] }} list */
function showTitles({ titles }) {
  clearAlert();
  keepingFocus(() => fill(byId("titles"), titles.map(card)));
}

/** @param {Game} game */
const gameRow = (game) => [
  el("a", { href: `/games/${game.id}` }, game.title),
  game.seats.map((seat) => seat.name).join(", "),
  game.over ? "Finished" : count(game.actions, "action"),
  el("a", { href: `/games/${game.id}/replay` }, "Replay"),
];

/**
 * Adds a page of games to the list.
 * @param {string} [after]
 */
async function listGames(after) {
  const page = await get("/games", { limit: 15, after });
  games.push(...page.games);
  if (games.length === 0) fill(byId("games"), el("p", { class: "muted" }, "There are none yet. Choose Play on a title."));
  else fill(byId("games"), table(["Title", "Players", "State", ""], games.map(gameRow)));
  byId("more").hidden = !page.next;
  byId("more").onclick = () => listGames(page.next).catch(showProblem);
}

/** @param {File | undefined} file */
async function importAndReplay(file) {
  if (!file) return;
  try {
    const created = await asAdmin((token) => send("post", "/imports", {}, file, token));
    storeTokens(created);
    location.href = `/games/${created.game.id}/replay`;
  } catch (problem) {
    showProblem(problem, byId("alert"), `${file.name} cannot be replayed.`);
    byId("alert").scrollIntoView({ block: "center" });
    recordInput.value = "";
  }
}

/** @param {DragEvent} event */
function onDrag(event) {
  event.preventDefault();
  byId("drop").classList.toggle("over", event.type === "dragover");
  if (event.type === "drop") importAndReplay(event.dataTransfer?.files[0]);
}

recordInput.onchange = () => importAndReplay(recordInput.files?.[0]);
addEventListener("dragover", onDrag);
addEventListener("dragleave", onDrag);
addEventListener("drop", onDrag);
watch("/events", {}, "titles", showTitles, showProblem);
listGames().catch(showProblem);
