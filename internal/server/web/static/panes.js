// What is always in view: the round, players, companies, market and log.
import { url } from "./api.js";
import { displaysOf, tableDisplays } from "./displays.js";
import { button, byId, chip, closeButton, dialog, el, fill, find, row, showIfChanged, table } from "./dom.js";
import { showLog } from "./log.js";
import { grouped, must } from "./util.js";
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
    [withCommas([...privateNames(view, privates), ...minors]), displaysOf(view, "player", seat.id)],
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
    [trains.join(", "), " ", el("small", {}, withCommas(privates)), displaysOf(view, "company", id)],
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
  const before = pane.firstChild;
  const open = pane.querySelector("details")?.open;
  const displays = tableDisplays(view);
  const notes = view.position.notes.map(({ name, says, of, value }) =>
    el("div", { title: says }, `${spaced(name)} ${of.join(", ")}: ${value}`),
  );
  showIfChanged(pane, [
    companyTable(view),
    displays.length > 0 && el("p", {}, displays),
    notes.length > 0 && el("details", { open }, el("summary", {}, "What the rules have noted"), notes),
  ]);
  if (pane.firstChild === before) return;
  const acting = pane.querySelector("[aria-current]");
  if (acting instanceof HTMLTableRowElement) pane.scrollTop = acting.rowIndex * acting.offsetHeight - pane.clientHeight / 2;
}

/** @param {SVGSVGElement} market */
function enlarge(market) {
  dialog("Stock market", market.cloneNode(true), el("p", { class: "row" }, closeButton())).classList.add("wide");
}

/**
 * @param {View} view
 * @param {SVGSVGElement} market
 */
export function showPanes(view, market) {
  showHeader(view);
  showIfChanged(byId("players"), playerTable(view));
  showCompanies(view);
  if (!market.isConnected) {
    const attributes = { "aria-label": "Enlarge the stock market", "data-key": "market" };
    fill(
      byId("market"),
      button(market, () => enlarge(market), attributes),
    );
  }
  showLog(view.log);
}

/** @param {View} view */
export function standings(view) {
  const ranked = Object.entries(view.state.result ?? {}).sort(([, a], [, b]) => b - a);
  const rows = ranked.map(([id, worth]) => [view.playerName(id), view.money(worth)]);
  return table(["Player", "Final worth"], rows);
}
