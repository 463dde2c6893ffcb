// The variables that a title asks to have shown, each beside what it belongs to.
import { el } from "./dom.js";
import { capital } from "./words.js";

/**
 * @import { Display, Thing } from "../types/api.js"
 * @import { View } from "./view.js"
 */

/**
 * The player or the company in whose row a display goes. Without one, it goes on the table.
 * @param {Display} display
 */
const ownerOf = ({ of }) => of.find(({ kind }) => kind === "player" || kind === "company");

/**
 * @param {Display} display
 * @param {Thing} [beside] what it is shown beside, which need not be named
 */
function shown({ label, says, of, value }, beside) {
  const others = of.filter((thing) => thing !== beside).map((thing) => thing.name);
  return el("span", { class: "display", title: says }, capital(label), others.length > 0 && ` (${others.join(", ")})`, `: ${value}`);
}

/**
 * @param {View} view
 * @param {"player" | "company"} kind
 * @param {string} id
 */
export function displaysOf(view, kind, id) {
  return view.displays.flatMap((display) => {
    const owner = ownerOf(display);
    return owner?.kind === kind && owner.id === id ? shown(display, owner) : [];
  });
}

/** @param {View} view */
export function tableDisplays(view) {
  /** @param {Thing | undefined} owner */
  const hasRow = (owner) => owner && (owner.kind === "player" || view.charter(owner.id));
  return view.displays.filter((display) => !hasRow(ownerOf(display))).map((display) => shown(display));
}
