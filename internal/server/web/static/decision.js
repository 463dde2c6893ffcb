// Works out which moves this browser is offered, and keeps a Turn on the screen for as long as they stay the same.
import { clearAlert } from "./alert.js";
import { send } from "./api.js";
import { askForOrder, autoplayNotices } from "./autoplay.js";
import { showMap } from "./board.js";
import { attempt } from "./change.js";
import { deadLink } from "./closed.js";
import { button, byId, el, isShortcut, patch, showIfChanged } from "./dom.js";
import { shownRevision } from "./feed.js";
import { mapOf } from "./pictures.js";
import { situation } from "./situation.js";
import { askToMoveFor, seatQuestion } from "./standin.js";
import { heldTokens } from "./tokens.js";
import { Turn } from "./turn.js";
import { must } from "./util.js";
import { gameID } from "./view.js";

/**
 * @import { Action } from "../types/api.js"
 * @import { View } from "./view.js"
 */

/** @type {{ turn: Turn, key: string } | undefined} */
let shown;

/**
 * The other person's seat that the creator has chosen to move for, and the position in which they chose.
 * @type {{ seat: string, position: string } | undefined}
 */
let standIn;

/** @param {View} view */
const positionKey = ({ game, state, position }) => JSON.stringify([game.digest, state, position]);

/** @param {View} view */
const seatMovedFor = (view) => (standIn?.position === positionKey(view) && !view.isMine(standIn.seat) ? standIn.seat : undefined);

/**
 * The moves that this browser may make, and the deals that it may offer to whoever could make them.
 * @param {View} view
 */
function choicesIn(view) {
  const { you, decider } = view.game;
  if (you.undeclared || view.seat(decider)?.bot) return { moves: [], deals: [] };
  const other = seatMovedFor(view);
  if (other) return { moves: view.moves.filter(({ seat }) => seat === other), deals: [] };
  /** @param {string | undefined} seat */
  const plays = (seat) => view.isMine(seat) && !view.seat(seat)?.bot;
  return {
    moves: view.moves.filter(({ seat }) => (seat === undefined ? you.seats.some(plays) : plays(seat))),
    deals: view.moves.filter(({ seat, consent }) => seat !== undefined && !view.isMine(seat) && plays(consent)),
  };
}

/**
 * What to say when this browser has no move to make.
 * @param {View} view
 */
function waitingMessage(view) {
  const { you, bot_error, decider } = view.game;
  const seat = view.seat(decider);
  if (view.fault) return `No move can be listed, because a rule of the title went wrong: ${view.fault.detail}`;
  if (bot_error) return `The bot cannot move: ${bot_error}. Take its seat under "Seats and links".`;
  if (view.game.proposals.some(({ asks_you }) => asks_you)) return "The game is waiting for your answer.";
  if (seat?.bot) return `The bot is playing for ${seat.name}…`;
  if (you.creator || you.seats.length > 0) return seat && !view.isMine(seat.id) ? `Waiting for ${seat.name}.` : "There is no legal move.";
  if (!you.watcher && heldTokens(gameID).length > 0) return `Your link does not work. ${deadLink}`;
  return "You are watching. To play, open the link of a seat.";
}

/** @param {Action} action */
function act(action) {
  const { view } = must(shown, "the turn").turn;
  const request = { revision: shownRevision(), action, for: seatMovedFor(view) };
  return attempt(async () => {
    const answer = await send("post", "/games/{game}/actions", { game: gameID }, request);
    // An offer leaves the position as it was, so that alone would not end the stand-in.
    if (request.for) await moveFor(undefined);
    return answer;
  });
}

/** @param {string | undefined} seat without one, the creator goes back to their own seats */
async function moveFor(seat) {
  const { view } = must(shown, "the turn").turn;
  const wanted = seat === undefined || seat === view.game.decider;
  standIn = seat && wanted ? { seat, position: positionKey(view) } : undefined;
  const draw = await prepareDecision(view);
  if (shown?.turn.view === view) draw();
}

/**
 * The notices above the moves, and the buttons below them.
 * @param {View} view
 */
function showExtras(view) {
  const { you, decider } = view.game;
  const seat = view.seat(decider);
  const other = seatMovedFor(view);
  const current = () => must(shown, "the turn").turn.view;
  const standing = other && el("span", {}, `You are making one move for ${view.playerName(other)}. The log will show it.`);
  showIfChanged(byId("notices"), [
    standing &&
      el(
        "p",
        { class: "notice warning" },
        standing,
        button("Cancel", () => moveFor(undefined)),
      ),
    autoplayNotices(view),
  ]);
  const absent = you.creator && !you.undeclared && !other && seat && !seat.bot && !view.isMine(seat.id) && seat;
  const orders = !you.undeclared && view.orders.length > 0;
  showIfChanged(byId("extras"), [
    absent && button(`Move for ${absent.name}…`, () => askToMoveFor(current(), absent.id, () => moveFor(absent.id)), { id: "stand-in" }),
    orders && button("Standing order…", () => askForOrder(current(), current().orders), { id: "order" }),
  ]);
}

/**
 * Fetches what the decision in a view needs, so that the whole page can then change at once.
 * @param {View} view
 * @returns {Promise<() => void>} draws it
 */
export async function prepareDecision(view) {
  const { moves, deals } = choicesIn(view);
  const waiting = waitingMessage(view);
  const { you } = view.game;
  const key = JSON.stringify([positionKey(view), moves, deals, waiting, you.seats, you.undeclared]);
  const map = key === shown?.key ? undefined : await mapOf(view, moves.find(({ action }) => action.routes)?.action.routes);
  return () => {
    if (standIn && !seatMovedFor(view)) standIn = undefined;
    if (map) {
      if (shown) shown.turn.current = false;
      if (shown) clearAlert();
      showMap(map);
      const question = you.undeclared && seatQuestion(view.game);
      shown = { key, turn: new Turn(view, { moves, deals, act, waiting, question }) };
      shown.turn.redraw();
      requestAnimationFrame(() => byId("choices").scrollTo(0, 0)); // at once, it would force a layout
    } else if (shown) {
      shown.turn.view = view;
    }
    patch(byId("situation"), situation(view));
    showExtras(view);
  };
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const places = shown?.turn.places;
  if (!places?.chosen || !isShortcut(event) || byId("panel").hidden) return;
  if (event.key.toLowerCase() === "r") places.rotate();
  if (event.key === "Escape") places.choose(undefined);
  if (event.key === "Enter") places.onEnter(event);
}

// It comes before the focused control, which would take Enter for another click.
addEventListener("keydown", onKey, { capture: true });
