// The dialog that starts a game. As it opens, one person plays against bots.
import { complain } from "./alert.js";
import { post } from "./api.js";
import { closer, dialog, el, fill, table } from "./dom.js";
import { setupControls } from "./setup.js";
import { asAdmin, remember } from "./tokens.js";

export function newGame(title, wish) {
  const seats = Array.from({ length: title.info.max_players }, (_, i) => ({
    name: el("input", { name: `name${i + 1}`, placeholder: `Player ${i + 1}`, maxlength: 100, "aria-label": `Name in seat ${i + 1}` }),
    bot: el("input", { name: `bot${i + 1}`, type: "checkbox", checked: i > 0 }),
  }));
  const seating = el("div"), alert = el("p", { role: "alert" }), start = el("button", { id: "start", class: "primary", autofocus: true }, "Start");
  let setup;
  const controls = setupControls(title.info, wish, (chosen) => {
    setup = chosen;
    fill(seating, table(null, seats.slice(0, setup.players).map((seat, i) => [`Seat ${i + 1}`, seat.name, el("label", {}, seat.bot, " played by the bot")])));
  });
  async function submit(event) {
    event.preventDefault();
    start.disabled = true;
    const body = {
      title: title.name, options: setup.options,
      seats: seats.slice(0, setup.players).map((seat) => ({ name: seat.name.value, bot: seat.bot.checked })),
    };
    try {
      location.href = `/games/${remember(await asAdmin((token) => post("/games", body, token)))}`;
    } catch (problem) {
      complain(problem, alert);
    }
    start.disabled = false;
  }
  dialog(`Play ${title.name}`, el("form", { onsubmit: submit }, controls, seating, alert, el("p", { class: "row" }, closer("Cancel"), start)));
}
