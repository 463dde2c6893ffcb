// The dialog for a game's seats, links and version.
import { showProblem } from "./alert.js";
import { get, send, url } from "./api.js";
import { button, closeButton, dialog, el, fill, table } from "./dom.js";
import { asAdmin, linkFor } from "./tokens.js";

/**
 * @import { Game, Seat } from "../types/api.js"
 * @import { Credentials } from "./tokens.js"
 */

/**
 * @param {string} label
 * @param {string} link
 */
function linkBox(label, link) {
  const input = el("input", { readonly: true, value: link, size: 28, "aria-label": label });
  input.onfocus = () => input.select();
  return input;
}

/**
 * @param {Game} game
 * @param {Credentials} me
 */
export function openSeats(game, me) {
  const alert = el("p", { role: "alert" });
  const version = el("p");
  const creatorToken = me.seat ? undefined : me.token;

  /** @param {Seat} seat */
  function seatRow(seat) {
    const bot = el("input", { type: "checkbox", name: `bot${seat.id}`, checked: seat.bot, disabled: !creatorToken && me.seat !== seat.id });
    bot.onchange = async () => {
      try {
        await send("put", "/games/{game}/seats/{seat}", { game: game.id, seat: seat.id }, { bot: bot.checked }, me.token);
      } catch (problem) {
        bot.checked = !bot.checked;
        showProblem(problem, alert);
      }
    };
    const seatToken = me.seats?.find((token) => token.seat === seat.id);
    return [seat.name, el("label", {}, bot, " bot"), seatToken && linkBox(`Link for ${seat.name}`, linkFor(game.id, seatToken))];
  }

  async function upgrade() {
    try {
      await asAdmin((token) => send("post", "/games/{game}/upgrade", { game: game.id }, undefined, token), me.token);
      fill(version, "The game is now on the newest version.");
    } catch (problem) {
      showProblem(problem, alert);
    }
  }

  async function offerUpgrade() {
    try {
      const { digest } = await get("/titles/{title}", { title: game.title });
      if (!creatorToken || !digest || digest === game.digest) return;
      const offer = button("Move the game to the new version", upgrade, { id: "upgrade" });
      fill(version, `${game.title} has changed since this game began. `, offer);
    } catch {
      fill(version, `${game.title} is no longer on this server. The game keeps its own copy.`);
    }
  }

  const rows = game.seats.map(seatRow);
  if (creatorToken) rows.push(["All seats", "", linkBox("Link for all seats", linkFor(game.id, { token: creatorToken }))]);
  const record = el("a", { href: url("/api/v1/games/{game}/record", { game: game.id }), download: `${game.id}.json` }, "Export the record");
  dialog(
    "Seats and links",
    el("p", {}, "Whoever has a seat's link plays that seat. Anyone else who opens this game only watches."),
    table(null, rows),
    version,
    alert,
    el("p", { class: "row" }, record, closeButton()),
  );
  offerUpgrade();
}
