// The first page's list of the games whose links this browser keeps.
import { clearOutage, showOutage } from "./alert.js";
import { get, isProblem, Problem } from "./api.js";
import { notify, notifyBox, setTitle } from "./attention.js";
import { button, byId, el, fill, keepingFocus, row, showIfChanged, table } from "./dom.js";
import { pollMs } from "./stream.js";
import { eraseTokens, keptGames, setMissing } from "./tokens.js";
import { coalesced } from "./util.js";
import { ago } from "./words.js";

/** @import { Game } from "../types/api.js" */

const shownAtFirst = 8;

/**
 * Each game as it was last read, or null if its links no longer work.
 * @type {Map<string, Game | null>}
 */
const games = new Map();
let showAll = false;

/** @param {Game} game */
const lastMoved = (game) => Date.parse(game.moved ?? game.created);

/** @param {Game} game */
function whoseTurn({ over, you, seats, decider, proposals }) {
  if (over) return "Finished";
  if (you.awaited) return el("strong", {}, proposals.some((proposal) => proposal.asks_you) ? "Your answer" : "Your turn");
  const seat = seats.find(({ id }) => id === decider);
  return seat && `${seat.name}'s turn`;
}

/** @param {Game} game */
function gameRow(game) {
  const cells = [
    el("a", { href: `/games/${game.id}`, "data-key": `game ${game.id}` }, game.title),
    game.seats.map((seat) => seat.name).join(", "),
    whoseTurn(game),
    ago(lastMoved(game)),
    el("a", { href: `/games/${game.id}/replay` }, "Replay"),
  ];
  return row(cells, { class: game.you.awaited && "awaited", "data-game": game.id });
}

/**
 * @param {Game[]} list
 * @param {HTMLTableRowElement[]} more rows to put after theirs
 */
export const gameTable = (list, more = []) => table(["Title", "Players", "Turn", "Last move", ""], [...list.map(gameRow), ...more]);

/** @param {string} id */
function lockedRow(id) {
  function forget() {
    eraseTokens(id);
    refreshMyGames();
  }
  return row([el("a", { href: `/games/${id}` }, "A private game"), "Your link no longer works.", "", "", button("Forget", forget)]);
}

function draw() {
  const kept = keptGames();
  const readable = kept.flatMap((id) => games.get(id) ?? []);
  const locked = kept.filter((id) => games.get(id) === null);
  readable.sort((a, b) => Number(b.you.awaited) - Number(a.you.awaited) || Number(a.over) - Number(b.over) || lastMoved(b) - lastMoved(a));
  const awaiting = readable.filter((game) => game.you.awaited).length;
  const shown = showAll ? readable : readable.slice(0, shownAtFirst);
  function expand() {
    showAll = true;
    draw();
  }
  const more = shown.length < readable.length && button(`Show all ${readable.length}`, expand);
  byId("mine").hidden = readable.length + locked.length === 0;
  keepingFocus(() => showIfChanged(byId("my-games"), [gameTable(shown, locked.map(lockedRow)), more]));
  setTitle("Trestle", awaiting > 0);
}

/** @param {string} id */
async function read(id) {
  try {
    const game = await get("/games/{game}", { game: id });
    games.set(id, game);
    notify(game);
  } catch (problem) {
    if (isProblem(problem, "not-found")) setMissing(id, true);
    else if (problem instanceof Problem && problem.denied) games.set(id, null);
    else throw problem;
  }
}

/**
 * Whether a game can come to wait for this browser while nobody here plays it.
 * @param {Game} game
 */
const movesWithoutMe = ({ over, you, seats }) => !over && (!you.awaited || seats.some(({ id, bot }) => !bot && !you.seats.includes(id)));

/** Reads the games that are new to the page or may have changed. */
export const refreshMyGames = coalesced(async () => {
  const due = keptGames().filter((id) => {
    const game = games.get(id);
    return game === undefined || (game !== null && movesWithoutMe(game));
  });
  const failure = (await Promise.allSettled(due.map(read))).find((result) => result.status === "rejected");
  draw();
  if (failure) showOutage(failure.reason);
  else if (due.length > 0) clearOutage();
});

/** Settles when the list is first drawn. */
export function followMyGames() {
  fill(byId("notify"), notifyBox());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    games.clear(); // any of them may have been played in another tab
    refreshMyGames();
  });
  setInterval(refreshMyGames, pollMs);
  return refreshMyGames();
}
