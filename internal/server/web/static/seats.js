// The dialog for a game's seats, links and version.
import { complain } from "./alert.js";
import { get, path, post, request } from "./api.js";
import { button, closer, dialog, el, fill, table } from "./dom.js";
import { asAdmin, linkFor } from "./tokens.js";
import { gameRoute } from "./view.js";

const link = (label, url) => el("input", { readonly: true, value: url, size: 28, "aria-label": label, onfocus: (event) => event.target.select() });

export function openSeats(game, { token, seat: own, seats: tokens = [] }) {
  const alert = el("p", { role: "alert" }), version = el("p"), hosting = token && !own;
  const seatRow = (seat) => {
    const secret = tokens.find((t) => t.seat === seat.id);
    const bot = el("input", { type: "checkbox", name: `bot${seat.id}`, checked: seat.bot, disabled: !hosting && own !== seat.id });
    bot.onchange = () => request(`/api/v1${gameRoute}` + path`/seats/${seat.id}`, { method: "PUT", body: { bot: bot.checked }, token }).catch((problem) => {
      bot.checked = !bot.checked;
      complain(problem, alert);
    });
    return [seat.name, el("label", {}, bot, " bot"), secret && link(`Link for ${seat.name}`, linkFor(game.id, secret))];
  };
  const upgrade = () => asAdmin((secret) => post(`${gameRoute}/upgrade`, undefined, secret), token)
    .then(() => fill(version, "The game is now on the newest version."), (problem) => complain(problem, alert));
  dialog("Seats and links",
    el("p", {}, "Whoever has a seat's link plays that seat. Anyone else who opens this game only watches."),
    table(null, [...game.seats.map(seatRow), ...(hosting ? [["All seats", "", link("Link for all seats", linkFor(game.id, { token }))]] : [])]),
    version, alert,
    el("p", { class: "row" }, el("a", { href: `/api/v1${gameRoute}/record`, download: `${game.id}.json` }, "Export the record"), closer()));
  get(path`/titles/${game.title}`).then((title) => {
    if (hosting && title.digest && title.digest !== game.digest) fill(version, `${game.title} has changed since this game began. `, button("Move the game to the new version", upgrade, { id: "upgrade" }));
  }, () => fill(version, `${game.title} is no longer on this server. The game keeps its own copy.`));
}
