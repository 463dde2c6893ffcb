// Which seats are the creator's own, and the deliberate steps by which they play another person's.
import { get, send } from "./api.js";
import { ask } from "./ask.js";
import { attempt, change } from "./change.js";
import { button, el } from "./dom.js";
import { adminToken, tokensOf } from "./tokens.js";
import { gameID } from "./view.js";

/**
 * @import { Game } from "../types/api.js"
 * @import { View } from "./view.js"
 */

/** @param {string[]} mine */
const declare = (mine) => send("patch", "/games/{game}", { game: gameID }, { mine });

/**
 * Makes a seat the creator's own, or gives it up.
 * @param {string} seat
 * @param {boolean} mine
 */
export async function setMine(seat, mine) {
  // The page's `you` also has the seats of the other links that this browser holds.
  const { you } = await get("/games/{game}", { game: gameID }, tokensOf(gameID).held.creator ?? adminToken());
  const others = you.undeclared ? [] : you.seats.filter((id) => id !== seat);
  return declare(mine ? [...others, seat] : others);
}

/**
 * The question for a creator who has not said which seats are theirs.
 * @param {Game} game
 */
export function seatQuestion({ seats }) {
  const people = seats.filter(({ bot }) => !bot);
  const boxes = people.map(({ id }) => el("input", { type: "checkbox", value: id, checked: people.length === 1 }));
  const labels = people.map(({ name }, i) => el("label", {}, boxes[i], ` ${name}`));
  /** @param {HTMLInputElement[]} chosen */
  const answer = (chosen) => attempt(() => declare(chosen.map((box) => box.value)));
  return el(
    "section",
    { id: "whose", class: "move" },
    el("h3", {}, "Which seats are yours?"),
    el("p", { class: "setup" }, labels),
    el(
      "p",
      { class: "row" },
      button("These are mine", () => answer(boxes.filter((box) => box.checked)), { class: "primary" }),
      people.length > 1 && button("I play them all", () => answer(boxes)),
    ),
    el("p", { class: "muted" }, 'Links for the other players are under "Seats and links".'),
  );
}

/**
 * While the rules keep secrets, nobody can decide for a seat without seeing its own.
 * @param {View} view
 * @param {string} seat
 */
export function askToTakeSeat(view, seat) {
  const name = view.playerName(seat);
  const warning = `This game has secrets now, so to play for ${name} you must take the seat, and you will see what ${name} sees.`;
  ask(`Take ${name}'s seat?`, [el("p", {}, warning), el("p", {}, 'The log will show it. Give the seat up under "Seats and links".')], {
    label: "Take the seat",
    style: "danger",
    run: () => change(() => setMine(seat, true)),
  });
}

/**
 * @param {View} view
 * @param {string} seat
 * @param {() => void} begin shows that seat's moves
 */
export function askToMoveFor(view, seat, begin) {
  const name = view.playerName(seat);
  const warning = el("p", {}, `This is for one move. The log will show everyone that you made it for ${name}.`);
  if (view.secrets) askToTakeSeat(view, seat);
  else ask(`Move for ${name}?`, warning, { label: `Show ${name}'s moves`, style: "primary", run: begin });
}
