// Trains and phases.
import { el, row, table } from "../dom.js";
import { grouped } from "../util.js";
import { spaced, spread } from "../words.js";
import { badges } from "./displays.js";

/**
 * @import { Train } from "../../types/api.js"
 * @import { View } from "../view.js"
 */

/**
 * How many cards with a side the bank has in one of its places.
 * @param {View} view
 * @param {Train} type
 * @param {string} place
 */
function left(view, type, place) {
  const cards = view.trainsOf(place).filter(({ name }) => view.trainType(name)?.card === type.card);
  const endless = place === "depot" && (view.trainType(type.card) ?? type).count < 0;
  return endless && cards.length > 0 ? "∞" : cards.length;
}

/**
 * The trains that the depot has next, for the top of the page.
 * @param {View} view
 */
export function nextTrains(view) {
  return [...grouped(view.trainsOf("depot"), ({ name }) => name).keys()].slice(0, 2).flatMap((name) => {
    const type = view.trainType(name);
    return type ? [[el("span", { class: "train" }, name), ` ${view.money(type.price)} ×${left(view, type, "depot")}`]] : [];
  });
}

/**
 * @param {View} view
 * @param {Train} type
 */
function trainRow(view, type) {
  const { name, card, price, distance, gauge, rusts_on, obsolete_on, trade_ins, available_in } = type;
  const inDepot = left(view, type, "depot");
  const inPool = left(view, type, "pool");
  const owned = view.position.trains.filter((train) => train.name === name && train.holder.role !== "bank");
  const owners = [...grouped(owned, ({ holder }) => view.holderName(holder))].map(([who, { length }]) =>
    length > 1 ? `${who} ×${length}` : who,
  );
  const rusts = view.components.trains.filter((other) => other.rusts_on.includes(name)).map((other) => other.name);
  const mixedGauges = view.components.trains.some((other) => other.gauge !== gauge);
  const notes = [
    card !== name && `the other side of the ${card}`,
    obsolete_on.length > 0 && `obsolete on ${obsolete_on.join(", ")}`,
    available_in && `on sale from phase ${available_in}`,
    ...trade_ins.map(({ train, discount }) => `${view.money(discount)} off for a ${train}`),
  ];
  const cells = [
    el("span", { class: "train" }, name),
    view.money(price),
    [inDepot || "–", inPool !== 0 && `, ${inPool} in the pool`],
    [distance, mixedGauges && `, ${gauge}`],
    rusts_on.join(", "),
    rusts.join(", "),
    owners.join(", "),
    [badges(view, "traintype", name), notes.filter(Boolean).join("; ")],
  ];
  return row(cells, { class: !inDepot && !inPool && owned.length === 0 && "muted" });
}

/** @param {string} color */
export const colorTag = (color) => el("span", { class: "color", "data-color": color }, color);

/** @param {View} view */
export function trainsAndPhases(view) {
  const trains = view.components.trains.map((type) => trainRow(view, type));
  const phases = view.components.phases.map(({ name, on, train_limits, colors, operating_rounds }) => {
    const limits = train_limits.map(({ kind, limit }) => (kind ? `${spaced(kind)} ${limit}` : limit)).join(", ");
    const cells = [[name, " ", badges(view, "phase", name)], on.join(", "), limits, spread(colors.map(colorTag), " "), operating_rounds];
    return row(cells, { "aria-current": name === view.state.phase && "true" });
  });
  return [
    table(["Train", "Price", "In the depot", "Runs", "Rusted by", "Rusts", "Owned by", "Notes"], trains),
    table(["Phase", "Starts with", "Train limit", "Tiles", "Operating rounds"], phases),
  ];
}
