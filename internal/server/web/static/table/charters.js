// The companies, as charters in operating order.
import { el, svgEl } from "../dom.js";
import { grouped } from "../util.js";
import { spread } from "../words.js";
import { badges, companyTag, facts } from "./displays.js";
import { privateTags } from "./privates.js";

/**
 * @import { Charter } from "../../types/api.js"
 * @import { View } from "../view.js"
 */

/**
 * A company's trains, each with its own displays.
 * @param {View} view
 * @param {string} id
 */
export function trainTags(view, id) {
  return view.trainsOf(id).map((card) => [el("span", { class: "train" }, card.name), " ", badges(view, "train", card.id)]);
}

/**
 * The percentages of a company that no player holds.
 * @param {View} view
 * @param {Charter} charter
 */
export function unheld(view, charter) {
  const loose = charter.certificates.filter(({ holder }) => holder.role !== "player");
  const places = grouped(loose, ({ holder, reserved }) => {
    if (reserved) return "Reserved";
    if (holder.role === "bank") return holder.id === "pool" ? "Pool" : "Unsold";
    return holder.id === charter.id ? "Treasury" : view.holderName(holder);
  });
  return new Map([...places].map(([place, held]) => [place, held.reduce((sum, { percent }) => sum + percent, 0)]));
}

/**
 * Such as "2 at $40, $100".
 * @param {View} view
 * @param {Charter} charter
 */
function tokensLeft(view, { tokens }) {
  const prices = tokens.map((price) => (price > 0 ? view.money(price) : "free"));
  if (tokens.length === 0) return "none";
  return `${tokens.length} (${(new Set(prices).size === 1 ? prices.slice(0, 1) : prices).join(", ")})`;
}

/**
 * @param {View} view
 * @param {Charter} charter
 */
export function charterFacts(view, charter) {
  const { id, cell, price, cash, president } = charter;
  const trains = trainTags(view, id);
  return facts([
    ["Price", cell && view.money(price)],
    ["Cash", (president || cash > 0) && view.money(cash)],
    ["Trains", trains.length > 0 ? trains : president && "none"],
    ["Tokens", tokensLeft(view, charter)],
    ["Privates", spread(privateTags(view, "company", id), " ")],
  ]);
}

/**
 * @param {View} view
 * @param {Charter} charter
 */
function holders(view, charter) {
  const { president, certificates } = charter;
  if (certificates.length === 0) return president && `Owned by ${view.playerName(president)}`;
  const players = view.position.seats
    .map((seat) => ({ ...seat, percent: view.percentHeld(charter, "player", seat.id) }))
    .filter(({ percent }) => percent !== 0)
    .sort((a, b) => Number(b.id === president) - Number(a.id === president) || b.percent - a.percent)
    .map(({ id, name, percent }) => el(id === president ? "b" : "span", {}, `${name} ${percent}%`, id === president && " ★"));
  const others = [...unheld(view, charter)].map(([place, percent]) => el("span", { class: "muted" }, `${place} ${percent}%`));
  return spread([...players, ...others], " · ");
}

/**
 * @param {View} view
 * @param {Charter} charter
 */
function charterCard(view, charter) {
  const { id } = charter;
  const company = view.company(id);
  const band = svgEl("rect", { width: "100%", height: "100%", fill: company?.color ?? "#999" });
  return el(
    "li",
    { class: "card", "data-charter": id, "aria-current": view.isOperating(charter) && "true" },
    svgEl("svg", { class: "band", "aria-hidden": "true" }, band),
    el("h3", {}, companyTag(view, id), " ", el("small", {}, company?.name)),
    charterFacts(view, charter),
    el("p", {}, badges(view, "company", id)),
    el("p", { class: "holders" }, holders(view, charter)),
  );
}

/** @param {View} view */
export function charterCards(view) {
  const cards = view.charters.map((charter) => charterCard(view, charter));
  return el("ol", { class: "deck" }, cards);
}
