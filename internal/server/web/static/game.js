// A game's page. The server says when the game has changed, and the page reads it afresh.
import { calm, complain } from "./alert.js";
import { coalesced, get, post, watch } from "./api.js";
import { showMap } from "./board.js";
import { byId, keepingFocus } from "./dom.js";
import { showPanes } from "./panes.js";
import { openSeats } from "./seats.js";
import { credentials } from "./tokens.js";
import { Turn } from "./turn.js";
import { gameID, gameRoute, viewOf } from "./view.js";

const me = credentials(gameID);
let game, turn, disconnected;

const busy = (is) => (byId("panel").ariaBusy = String(is));

// Whether this browser plays a seat. A decision that is nobody's in particular is anybody's.
const plays = (of, seat) => me.token && (!seat || ((!me.seat || me.seat === seat) && !of.seats.find((s) => s.id === seat)?.bot));

function waitingFor({ seats, decider, bot_error }) {
  const seat = seats.find((s) => s.id === decider);
  if (bot_error) return `The bot cannot move: ${bot_error}. Take its seat under "Seats and links".`;
  if (seat?.bot) return `The bot is playing for ${seat.name}…`;
  if (!me.token) return "You are watching. To play, open the link of a seat.";
  return seat && !plays(game, seat.id) ? `Waiting for ${seat.name}.` : "There is no legal move.";
}

async function load(shown) {
  const view = await viewOf(shown, shown.actions);
  const idle = !me.token || shown.over || shown.seats.find((s) => s.id === shown.decider)?.bot;
  const [{ moves: all }, { nodes }] = idle ? [{ moves: [] }, { nodes: [] }] : await Promise.all([view.read("moves"), view.read("network")]);
  const moves = all.filter((move) => plays(shown, move.seat));
  const map = await view.map(moves.find((move) => move.action.routes)?.action.routes);
  if (turn) turn.current = false;
  keepingFocus(() => {
    showMap(map);
    showPanes(view);
    turn = new Turn(view, moves, nodes, (action) => change("actions", { revision: shown.revision, action }), waitingFor(shown));
    turn.redraw();
  }, byId("turn"));
  byId("moves").scrollTop = 0;
  byId("undo").disabled = !me.token || shown.actions === 0;
  byId("seats").disabled = false;
  document.body.dataset.revision = shown.revision;
}

const refresh = coalesced(async () => {
  const shown = game;
  try {
    if (turn?.view.game.revision !== shown.revision) await load(shown);
  } catch (problem) {
    if (shown === game) complain(problem); // otherwise an undo may have taken the position away
  }
  if (shown === game) busy(false);
});

function heard(latest) {
  if (disconnected) calm();
  disconnected = false;
  if (!game || latest.revision > game.revision) game = latest;
  return refresh();
}

async function change(route, body) {
  if (byId("panel").ariaBusy === "true") return;
  busy(true);
  calm();
  try {
    const answer = await post(`${gameRoute}/${route}`, body, me.token);
    await heard(answer.game ?? answer);
  } catch (problem) {
    busy(false);
    complain(problem);
  }
}

byId("undo").onclick = () => change("undo", { revision: game.revision });
byId("seats").onclick = () => openSeats(game, me);
byId("replay").href = `${gameRoute}/replay#end`;
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", (event) => {
  if (!turn?.places.chosen || event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, dialog")) return;
  if (event.key.toLowerCase() === "r") turn.places.rotate();
  if (event.key === "Escape") turn.places.choose(null);
});
get(gameRoute).then((first) => {
  heard(first);
  watch(`${gameRoute}/events`, "game", heard, (problem) => {
    disconnected = true;
    complain(problem);
  });
}, complain);
