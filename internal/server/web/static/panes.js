// What is always in view: the round, players, companies, market and log.
import { url } from "./api.js";
import { button, byId, chip, closeButton, dialog, el, fill, find, row, table } from "./dom.js";
import { grouped, must } from "./util.js";
import { gameID } from "./view.js";
import { spaced } from "./words.js";

/**
 * @import { Charter, Position } from "../types/api.js"
 * @import { Content } from "../types/dom.js"
 * @import { View } from "./view.js"
 */

/** @param {View} view */
function showHeader(view) {
  const { game, state } = view;
  const nextTrains = [...grouped(view.trainsOf("depot"), (card) => card.name)].slice(0, 3).map(([name, cards]) => {
    const { price, count } = must(view.trainType(name), `train ${name}`);
    return `${name} at ${view.money(price)}${count < 0 ? "" : ` ×${cards.length}`}`;
  });
  document.title = `${game.title} · Trestle`;
  const link = find("#name", HTMLAnchorElement);
  fill(link, game.title);
  link.href = `${url("/titles/{title}", { title: game.title, players: game.seats.length, options: game.options.join(",") })}#trains`;
  fill(
    byId("facts"),
    el("strong", {}, state.round ?? "Finished"),
    el("span", {}, `Phase ${state.phase}`),
    el("span", {}, `Bank ${view.money(state.bank)}`),
    nextTrains.length > 0 && el("span", {}, `Next trains: ${nextTrains.join(", ")}`),
  );
}

/** @param {Content[]} items */
const withCommas = (items) => items.map((item, i) => [i > 0 && ", ", item]);

/**
 * @param {View} view
 * @param {string[]} ids
 */
const privateNames = (view, ids = []) => ids.map((id) => el("span", { title: view.private(id)?.name }, id));

/**
 * @param {View} view
 * @param {Position["seats"][number]} seat
 */
function playerRow(view, seat) {
  const { position, state, game } = view;
  const { privates, debt = 0 } = must(state.players[seat.id], `player ${seat.id}`);
  const isBot = game.seats.find(({ id }) => id === seat.id)?.bot;
  const minors = position.charters
    .filter((charter) => charter.president === seat.id && charter.certificates.length === 0 && !view.private(charter.id))
    .map((charter) => charter.id);
  const cells = [
    [seat.name, el("small", {}, isBot && " (bot)", seat.out && " (out)")],
    [view.money(seat.cash), debt > 0 && `, owes ${view.money(debt)}`],
    view.money(seat.worth),
    withCommas([...privateNames(view, privates), ...minors]),
  ];
  return row(cells, { "aria-current": seat.id === position.decider && "true" });
}

/** @param {View} view */
function playerTable(view) {
  const rows = view.position.seats.map((seat) => playerRow(view, seat));
  return table(["Player", "Cash", "Worth", "Privates and minors"], rows);
}

/**
 * @param {View} view
 * @param {Charter} charter
 */
function companyRow(view, charter) {
  const { id, certificates, president } = charter;
  const { color, name } = must(view.company(id), `company ${id}`);
  /** @type {(role: string, holderID: string) => number} */
  const percentHeld = (role, holderID) =>
    certificates.filter(({ holder }) => holder.role === role && holder.id === holderID).reduce((sum, { percent }) => sum + percent, 0);
  const holdings = view.position.seats.map((seat) => {
    const percent = percentHeld("player", seat.id) || "";
    return seat.id === president ? el("strong", { title: "President" }, percent, "★") : percent;
  });
  const trains = view.trainsOf(id).map((card) => card.name);
  const privates = privateNames(view, view.state.companies[id]?.privates);
  const cells = [
    el("span", { title: name }, chip(color), id),
    charter.cell && charter.price,
    (president || charter.cash > 0) && charter.cash,
    [trains.join(", "), " ", el("small", {}, withCommas(privates))],
    charter.tokens.length,
    ...holdings,
    percentHeld("bank", "IPO") + percentHeld("company", id) || "",
    percentHeld("bank", "pool") || "",
  ];
  return row(cells, { "aria-current": id === view.state.acting && president === view.position.decider && "true" });
}

/**
 * Shortens "Player 1" to "P 1". The last word is kept because names often begin alike.
 * @param {string} name
 */
const shortName = (name) => name.replace(/^(\S)\S*\s+(?:.*\s)?(\S+)$/u, "$1 $2");

/** @param {View} view */
function companyTable(view) {
  const { charters, seats } = view.position;
  const started = charters.filter((charter) => charter.president);
  const unstarted = charters.filter((charter) => !charter.president);
  const players = seats.map(({ name }) => el("span", { title: name }, shortName(name)));
  const tokens = el("span", { title: "Tokens left" }, "Tok.");
  const unsold = el("span", { title: "Unsold, or in its treasury" }, "IPO");
  const rows = [...started, ...unstarted].map((charter) => companyRow(view, charter));
  return table(["Co.", "Price", "Cash", "Trains", tokens, ...players, unsold, "Pool"], rows);
}

/** @param {View} view */
function showCompanies(view) {
  const pane = byId("companies");
  const open = pane.querySelector("details")?.open;
  const notes = view.position.notes.map(({ name, says, of, value }) =>
    el("div", { title: says }, `${spaced(name)} ${of.join(", ")}: ${value}`),
  );
  fill(pane, companyTable(view), notes.length > 0 && el("details", { open }, el("summary", {}, "What the rules have noted"), notes));
  const acting = pane.querySelector("[aria-current]");
  if (acting instanceof HTMLTableRowElement) pane.scrollTop = acting.rowIndex * acting.offsetHeight - pane.clientHeight / 2;
}

/**
 * Keeps the lines that are already there, and shows the new ones in bold.
 * @param {string[]} lines
 */
function showLog(lines) {
  const pane = byId("log");
  const shown = [...pane.children];
  const firstChanged = shown.findIndex((line, i) => line.textContent !== lines[i]);
  const kept = firstChanged < 0 ? shown.length : firstChanged;
  for (const line of shown.slice(0, kept)) line.className = "";
  for (const line of shown.slice(kept)) line.remove();
  for (const line of lines.slice(kept)) pane.append(el("p", { class: kept > 0 && "fresh" }, line));
  pane.scrollTop = pane.scrollHeight;
}

/** @param {View} view */
function enlargeMarket(view) {
  const src = url("/workbench/games/{game}/pictures/market", { game: gameID, at: view.at, revision: view.game.revision });
  dialog("Stock market", el("img", { src, alt: "The stock market" }), el("p", { class: "row" }, closeButton())).classList.add("wide");
}

/** @param {View} view */
export function showPanes(view) {
  const market = button(view.market, () => enlargeMarket(view), { "aria-label": "Enlarge the stock market", "data-key": "market" });
  showHeader(view);
  fill(byId("players"), playerTable(view));
  showCompanies(view);
  fill(byId("market"), market);
  showLog(view.lines);
}

/** @param {View} view */
export function standings(view) {
  const ranked = Object.entries(view.state.result ?? {}).sort(([, a], [, b]) => b - a);
  const rows = ranked.map(([id, worth]) => [view.playerName(id), view.money(worth)]);
  return table(["Player", "Final worth"], rows);
}
