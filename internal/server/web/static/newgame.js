// The dialog that starts a game. By default, one person plays against bots.
import { asAdmin, hasAdminToken } from "./admin.js";
import { showProblem } from "./alert.js";
import { send } from "./api.js";
import { closeButton, dialog, el, fill, leaveFor, table } from "./dom.js";
import { nearestSetup, setupControls } from "./setup.js";
import { storeTokens } from "./tokens.js";
import { oneAtATime } from "./util.js";

/** @import { Info, Setup } from "../types/api.js" */

const longestName = 40;
const players = { me: "Me", friend: "A friend", bot: "The bot" };

/** This is asked before the dialog opens, so that Start does not move under the pointer. If it fails, the box is shown. */
const guarded = hasAdminToken().catch(() => true);

/** @param {number} number from 1 */
function seatControls(number) {
  const name = el("input", {
    name: `name${number}`,
    placeholder: `Player ${number}`,
    maxlength: longestName,
    autocomplete: "off",
    "aria-label": `Name in seat ${number}`,
  });
  const options = Object.entries(players).map(([value, label]) => el("option", { value }, label));
  const player = el("select", { name: `player${number}`, "aria-label": `Who plays seat ${number}` }, options);
  player.value = number === 1 ? "me" : "bot";
  let named = false;
  name.oninput = () => {
    // Only the first letter does this, so that a bot can still be given a name.
    if (!named && player.value === "bot") player.value = "friend";
    named = name.value !== "";
  };
  return { name, player, row: [number, name, player] };
}

/**
 * The first box whose name an earlier one has too.
 * @param {HTMLInputElement[]} boxes
 */
function repeatedName(boxes) {
  const names = boxes.map((box) => (box.value.trim() || box.placeholder).toLowerCase());
  return boxes[names.findIndex((name, i) => names.indexOf(name) < i)];
}

/**
 * @param {string} title
 * @param {Info} info
 * @param {Partial<Setup>} preferred
 */
export function newGame(title, info, preferred = {}) {
  const seats = Array.from({ length: info.max_players }, (/** @type {undefined} */ _, i) => seatControls(i + 1));
  const seating = el("div", { class: "seating" });
  const alert = el("p", { role: "alert" });
  const isPublic = el("input", { type: "checkbox", name: "public" });
  const access = el("p", { hidden: true }, el("label", {}, isPublic, " Public: anyone who can reach this server can watch"));
  const corrections = el("input", { type: "checkbox", name: "corrections" });
  const referee = el("p", {}, el("label", {}, corrections, " Referee: you can correct the game by hand, in everyone's sight"));
  let setup = nearestSetup(info, preferred);
  const controls = setupControls(info, setup, (chosen) => {
    setup = chosen;
    const rows = seats.slice(0, setup.players).map((seat) => seat.row);
    fill(seating, table(["Seat", "Name", "Played by"], rows));
  });

  const start = oneAtATime(async () => {
    const taken = seats.slice(0, setup.players);
    const repeated = repeatedName(taken.map((seat) => seat.name));
    fill(alert, repeated && `Two seats are called ${repeated.value.trim() || repeated.placeholder}. Give each its own name.`);
    if (repeated) {
      repeated.focus();
      return;
    }
    const body = {
      title,
      options: setup.options,
      public: isPublic.checked,
      corrections: corrections.checked,
      seats: taken.map(({ name, player }) => ({ name: name.value.trim(), bot: player.value === "bot", mine: player.value === "me" })),
    };
    try {
      const created = await asAdmin((token) => send("post", "/games", {}, body, token));
      storeTokens(created);
      await leaveFor(`/games/${created.game.id}${body.seats.some(({ bot, mine }) => !bot && !mine) ? "#invite" : ""}`);
    } catch (problem) {
      showProblem(problem, alert);
    }
  });

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    start();
  }

  const buttons = el(
    "p",
    { class: "row" },
    closeButton("Cancel"),
    el("button", { id: "start", class: "primary", autofocus: true }, "Start"),
  );
  dialog(`Play ${title}`, el("form", { onsubmit: submit }, controls, seating, referee, access, alert, buttons));
  guarded.then((hasToken) => {
    access.hidden = !hasToken;
  });
}
