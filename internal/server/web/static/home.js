// The first page: this browser's games, the titles, other games, and a place to drop a record.
import { asAdmin } from "./admin.js";
import { clearOutage, showOutage, showProblem } from "./alert.js";
import { get, isDropped, send, url } from "./api.js";
import { button, byId, el, fill, find, keepingFocus, leaveFor } from "./dom.js";
import { followMyGames, gameTable, refreshMyGames } from "./mygames.js";
import { newGame } from "./newgame.js";
import { retryMs, watch } from "./stream.js";
import { adminToken, heldTokens, setMissing, storeTokens, tokensOf } from "./tokens.js";
import { oneAtATime } from "./util.js";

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
  clearOutage();
  const ownFirst = [...titles.filter(({ file }) => file), ...titles.filter(({ file }) => !file)];
  keepingFocus(() => fill(byId("titles"), ownFirst.map(card)));
}

/** Adds a page of the games that this browser can read but has no link to. */
const listGames = oneAtATime(async (/** @type {string | undefined} */ after) => {
  try {
    const page = await get("/games", { limit: 15, after }, adminToken());
    const mine = page.games.filter(({ id }) => heldTokens(id).length > 0);
    const found = mine.filter(({ id }) => tokensOf(id).missing);
    for (const { id } of found) setMissing(id, false);
    if (found.length > 0) refreshMyGames();
    games.push(...page.games.filter((game) => !mine.includes(game)));
    const none = !page.next && el("p", { class: "muted" }, "There are none. To start a game, choose Play on a title.");
    fill(byId("games"), games.length > 0 ? gameTable(games) : none);
    byId("more").hidden = !page.next;
    byId("more").onclick = () => listGames(page.next);
    clearOutage();
  } catch (problem) {
    showProblem(problem);
    if (isDropped(problem) && !after) setTimeout(() => listGames(undefined), retryMs);
  }
});

const importAndReplay = oneAtATime(async (/** @type {File | undefined} */ file) => {
  if (!file) return;
  try {
    const created = await asAdmin((token) => send("post", "/imports", { partial: true }, file, token));
    storeTokens(created);
    await leaveFor(`/games/${created.game.id}/replay#end`);
  } catch (problem) {
    showProblem(problem, byId("alert"), `${file.name} cannot be replayed.`);
    byId("alert").scrollIntoView({ block: "center" });
  }
  recordInput.value = "";
});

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
// The list of games goes first, so that it does not push a title from under the pointer.
followMyGames().then(() => {
  watch("/events", {}, "titles", { onEvent: showTitles, onProblem: showOutage });
  listGames(undefined);
});
