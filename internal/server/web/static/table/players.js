// The players: a table that is always in view, and a card for each with all that they hold.
import { el, row, table } from "../dom.js";
import { spread } from "../words.js";
import { badges, cellOf, companyTag, displayColumns, facts } from "./displays.js";
import { privateTags } from "./privates.js";

/**
 * @import { TableSeat } from "../../types/api.js"
 * @import { View } from "../view.js"
 */

/**
 * @param {View} view
 * @param {TableSeat} seat
 */
function nameOf(view, { id, name, dummy, out }) {
  const you = view.isMine(id) && view.game.you.seats.length < view.game.seats.length;
  const notes = [you && "you", view.seat(id)?.bot && "bot", dummy && "dummy", out && "out"].filter(Boolean);
  return [name, notes.length > 0 && el("small", {}, ` (${notes.join(", ")})`)];
}

/**
 * The companies without shares that a player owns.
 * @param {View} view
 * @param {string} seat
 */
function minorsOf(view, seat) {
  const owned = view.charters.filter(({ id, president, certificates }) => president === seat && !certificates.length && !view.private(id));
  return owned.map(({ id }) => companyTag(view, id));
}

/**
 * @param {View} view
 * @param {string} seat
 */
const debtOf = (view, seat) => view.state.players[seat]?.debt ?? 0;

/** @param {View} view */
export function playerTable(view) {
  const { seats, decider } = view.position;
  const ids = seats.map(({ id }) => id);
  const columns = displayColumns(view, "player", ids);
  const inColumns = columns.flatMap(({ displays }) => displays);
  const rows = seats.map((seat) => {
    const { id, cash, worth } = seat;
    const debt = debtOf(view, id);
    const cells = [
      nameOf(view, seat),
      view.money(cash),
      view.money(worth),
      ...columns.map((column) => cellOf(column.of(id))),
      [
        debt > 0 && [el("span", { class: "display urgent" }, `Owes ${view.money(debt)}`), " "],
        badges(view, "player", id, inColumns),
        spread([...privateTags(view, "player", id), ...minorsOf(view, id)], " "),
      ],
    ];
    return row(cells, { "aria-current": id === decider && "true" });
  });
  const headings = columns.map(({ label, says }) => el("span", { title: says }, label));
  return table(["Player", "Cash", "Worth", ...headings, "Has"], rows);
}

/**
 * @param {View} view
 * @param {TableSeat} seat
 */
function playerCard(view, seat) {
  const { id, cash, worth } = seat;
  const shares = view.charters.flatMap((charter) => {
    const percent = view.percentHeld(charter, "player", id);
    if (percent === 0) return [];
    const price = charter.cell && `at ${view.money(charter.price)}`;
    return [[companyTag(view, charter.id), [`${percent}%`, charter.president === id && " ★ president"], price]];
  });
  const debt = debtOf(view, id);
  return el(
    "li",
    { class: "card", "aria-current": id === view.position.decider && "true" },
    el("h3", {}, nameOf(view, seat)),
    facts([
      ["Cash", view.money(cash)],
      ["Worth", view.money(worth)],
      ["Owes", debt > 0 && view.money(debt)],
      ["Privates", spread(privateTags(view, "player", id), " ")],
      ["Minors", spread(minorsOf(view, id), " ")],
    ]),
    el("p", {}, badges(view, "player", id)),
    shares.length > 0 && table(null, shares),
  );
}

/** @param {View} view */
export function playerCards(view) {
  const cards = view.position.seats.map((seat) => playerCard(view, seat));
  return el("ul", { class: "deck" }, cards);
}

/** @param {View} view */
export function standings(view) {
  const ranked = Object.entries(view.state.result ?? {}).sort(([, a], [, b]) => b - a);
  const rows = ranked.map(([id, worth]) => [[view.playerName(id), worth === ranked[0]?.[1] && " ★"], view.money(worth)]);
  return el("div", { class: "move" }, table(["Player", "Final worth"], rows));
}
