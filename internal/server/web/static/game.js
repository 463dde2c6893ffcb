// A game's page. The server says when the game has changed, and the page reads it afresh.
import { clearAlert, showProblem } from "./alert.js";
import { get, send, url, watch } from "./api.js";
import { showMap } from "./board.js";
import { byId, closestTo, find, keepingFocus } from "./dom.js";
import { showPanes } from "./panes.js";
import { openSeats } from "./seats.js";
import { credentials } from "./tokens.js";
import { Turn } from "./turn.js";
import { coalesced, must } from "./util.js";
import { gameID, viewOf } from "./view.js";

/** @import { Action, Game } from "../types/api.js" */

const me = credentials(gameID);
const panel = byId("panel");
const undoButton = find("#undo", HTMLButtonElement);
const seatsButton = find("#seats", HTMLButtonElement);

/**
 * The newest revision that the server has told of. The page may still show an older one.
 * @type {Game | undefined}
 */
let latest;
/** @type {Turn | undefined} */
let turn;
let disconnected = false;

const latestGame = () => must(latest, "the game");

/** @param {boolean} busy */
function setBusy(busy) {
  panel.ariaBusy = String(busy);
}

/**
 * Whether this browser may move for a seat.
 * @param {Game} game
 * @param {string} [seatID] is absent for a move that every seat may make
 */
function playsSeat(game, seatID) {
  if (!me.token) return false;
  if (!seatID) return true;
  const isBot = game.seats.find((seat) => seat.id === seatID)?.bot;
  return !isBot && (!me.seat || me.seat === seatID);
}

/** @param {Game} game */
const decidingSeat = (game) => game.seats.find((seat) => seat.id === game.decider);

/**
 * What to say when this browser has no move to make.
 * @param {Game} game
 */
function waitingMessage(game) {
  const seat = decidingSeat(game);
  if (game.bot_error) return `The bot cannot move: ${game.bot_error}. Take its seat under "Seats and links".`;
  if (seat?.bot) return `The bot is playing for ${seat.name}…`;
  if (!me.token) return "You are watching. To play, open the link of a seat.";
  return seat && !playsSeat(game, seat.id) ? `Waiting for ${seat.name}.` : "There is no legal move.";
}

/**
 * The moves that this browser may make, and the stops that they can refer to.
 * @param {Game} game
 */
async function readMoves(game) {
  if (!me.token || game.over || decidingSeat(game)?.bot) return { moves: [], nodes: [] };
  const moment = { game: gameID, at: game.actions };
  const [{ moves }, { nodes }] = await Promise.all([get("/games/{game}/moves", moment), get("/games/{game}/network", moment)]);
  return { moves: moves.filter((move) => playsSeat(game, move.seat)), nodes };
}

/** @param {Game} game */
async function show(game) {
  const view = await viewOf(game, game.actions);
  const { moves, nodes } = await readMoves(game);
  const map = await view.map(moves.find((move) => move.action.routes)?.action.routes);
  if (turn) turn.current = false;
  keepingFocus(() => {
    showMap(map);
    showPanes(view);
    turn = new Turn(view, moves, nodes, (action) => act(game.revision, action), waitingMessage(game));
    turn.redraw();
  }, byId("turn"));
  byId("moves").scrollTop = 0;
  undoButton.disabled = !me.token || game.actions === 0;
  seatsButton.disabled = false;
  document.body.dataset.revision = String(game.revision);
}

const refresh = coalesced(async () => {
  const game = latestGame();
  try {
    if (turn?.view.game.revision !== game.revision) await show(game);
  } catch (problem) {
    // If the game has changed meanwhile, an undo may have removed the position that was being read. Another refresh follows.
    if (game === latest) showProblem(problem);
  }
  if (game === latest) setBusy(false);
});

/** @param {Game} game */
function receive(game) {
  if (disconnected) clearAlert();
  disconnected = false;
  if (!latest || game.revision > latest.revision) latest = game;
  return refresh();
}

/**
 * Asks the server for a change, unless one is under way, and shows the result.
 * @param {() => Promise<Game>} call
 */
async function change(call) {
  if (panel.ariaBusy === "true") return;
  setBusy(true);
  clearAlert();
  try {
    await receive(await call());
  } catch (problem) {
    setBusy(false);
    showProblem(problem);
  }
}

/**
 * @param {number} revision that of the position which the action answers
 * @param {Action} action
 */
function act(revision, action) {
  return change(async () => {
    const { game } = await send("post", "/games/{game}/actions", { game: gameID }, { revision, action }, me.token);
    return game;
  });
}

function undo() {
  return change(() => send("post", "/games/{game}/undo", { game: gameID }, { revision: latestGame().revision }, me.token));
}

undoButton.onclick = undo;
seatsButton.onclick = () => openSeats(latestGame(), me);
find("#replay", HTMLAnchorElement).href = url("/games/{game}/replay#end", { game: gameID });
addEventListener("hashchange", () => location.reload()); // the hash holds a seat's token
addEventListener("keydown", (event) => {
  if (!turn?.places.chosen || event.ctrlKey || event.metaKey || event.altKey || closestTo(event, "input, dialog")) return;
  if (event.key.toLowerCase() === "r") turn.places.rotate();
  if (event.key === "Escape") turn.places.choose(undefined);
});
get("/games/{game}", { game: gameID }).then((game) => {
  receive(game);
  watch("/games/{game}/events", { game: gameID }, "game", receive, (problem) => {
    disconnected = true;
    showProblem(problem);
  });
}, showProblem);
