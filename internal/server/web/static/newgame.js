// The dialog that starts a game. By default, one person plays against bots.
import { showProblem } from "./alert.js";
import { send } from "./api.js";
import { closeButton, dialog, el, fill, table } from "./dom.js";
import { nearestSetup, setupControls } from "./setup.js";
import { asAdmin, storeTokens } from "./tokens.js";

/** @import { Info, Setup } from "../types/api.js" */

/** @param {number} number from 1 */
function seatControls(number) {
  const name = el("input", {
    name: `name${number}`,
    placeholder: `Player ${number}`,
    maxlength: 100,
    "aria-label": `Name in seat ${number}`,
  });
  const bot = el("input", { name: `bot${number}`, type: "checkbox", checked: number > 1 });
  return { name, bot, row: [`Seat ${number}`, name, el("label", {}, bot, " played by the bot")] };
}

/**
 * @param {string} title
 * @param {Info} info
 * @param {Partial<Setup>} preferred
 */
export function newGame(title, info, preferred = {}) {
  const seats = Array.from({ length: info.max_players }, (/** @type {undefined} */ _, i) => seatControls(i + 1));
  const seating = el("div");
  const alert = el("p", { role: "alert" });
  const start = el("button", { id: "start", class: "primary", autofocus: true }, "Start");
  let setup = nearestSetup(info, preferred);
  const controls = setupControls(info, setup, (chosen) => {
    setup = chosen;
    const rows = seats.slice(0, setup.players).map((seat) => seat.row);
    fill(seating, table(null, rows));
  });

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    start.disabled = true;
    const body = {
      title,
      options: setup.options,
      seats: seats.slice(0, setup.players).map((seat) => ({ name: seat.name.value, bot: seat.bot.checked })),
    };
    try {
      const created = await asAdmin((token) => send("post", "/games", {}, body, token));
      storeTokens(created);
      location.href = `/games/${created.game.id}`;
    } catch (problem) {
      showProblem(problem, alert);
    }
    start.disabled = false;
  }

  const buttons = el("p", { class: "row" }, closeButton("Cancel"), start);
  dialog(`Play ${title}`, el("form", { onsubmit: submit }, controls, seating, alert, buttons));
}
