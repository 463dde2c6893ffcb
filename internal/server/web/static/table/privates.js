// The privates, as cards.
import { el } from "../dom.js";
import { badges, facts } from "./displays.js";

/** @import { View } from "../view.js" */

/**
 * The letters of the privates that a player or a company holds.
 * @param {View} view
 * @param {"player" | "company"} role
 * @param {string} id
 */
export function privateTags(view, role, id) {
  return view.position.privates
    .filter(({ holder }) => holder.role === role && holder.id === id)
    .map((owned) => {
      const title = [owned.name, view.private(owned.id)?.says].filter(Boolean).join(": ");
      return el("span", { class: "private", title }, owned.id);
    });
}

/**
 * @param {View} view
 * @param {string} id
 */
export function privateCard(view, id) {
  const card = view.private(id);
  const holder = view.position.privates.find((owned) => owned.id === id)?.holder;
  const owner = holder?.id && holder.role !== "bank" ? view.holderName(holder) : "unsold";
  return (
    card &&
    el(
      "li",
      { class: "card", "data-private": id },
      el("h3", {}, el("span", { class: "private" }, id), " ", card.name !== id && card.name),
      facts([
        ["Value", view.money(card.value)],
        ["Income", view.money(card.income)],
        ["Owner", owner],
      ]),
      el("p", {}, card.says),
      el("p", {}, badges(view, "private", id)),
    )
  );
}

/** @param {View} view */
export function privateCards(view) {
  const open = view.position.privates.map(({ id }) => id);
  const closed = view.components.privates.filter(({ id }) => !open.includes(id)).map(({ name }) => name);
  const cards = open.map((id) => privateCard(view, id));
  return [
    cards.length > 0 ? el("ul", { class: "deck" }, cards) : el("p", {}, "No private is open."),
    closed.length > 0 && el("p", { class: "muted" }, `Closed or out of play: ${closed.join(", ")}.`),
  ];
}
