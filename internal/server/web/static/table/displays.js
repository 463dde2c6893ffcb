// What a title asks to have shown. A display is placed by its `place` and by the kinds of its things, and never by its label.
import { chip, el } from "../dom.js";
import { grouped } from "../util.js";
import { capital } from "../words.js";

/**
 * @import { Display, Thing } from "../../types/api.js"
 * @import { Content } from "../../types/dom.js"
 * @import { View } from "../view.js"
 */

/**
 * A company's colour, always with its letters.
 * @param {View} view
 * @param {string} id
 */
export function companyTag(view, id) {
  const company = view.company(id);
  return el("span", { class: "company", title: company?.name }, chip(company?.color), id);
}

/**
 * A display's label, with the things that it belongs to.
 * @param {Display} display
 * @param {Thing} [beside] what it is shown beside, which need not be named
 */
export function labelOf({ label, of }, beside) {
  const others = of.filter((thing) => thing !== beside).map((thing) => thing.name);
  return capital(label) + (others.length > 0 ? ` (${others.join(", ")})` : "");
}

/**
 * @param {Display} display
 * @param {Thing} [beside]
 */
export function badge(display, beside) {
  const { says, value, urgent } = display;
  const classes = ["display", !value && "flag", urgent && "urgent"].filter(Boolean).join(" ");
  return [el("span", { class: classes, title: says }, labelOf(display, beside), value && [": ", el("b", {}, value)]), " "];
}

/**
 * The displays of one thing.
 * @param {View} view
 * @param {string} kind
 * @param {string} id
 * @param {Display[]} except those that are shown some other way
 */
export function badges(view, kind, id, except = []) {
  return view.displaysOf(kind, id).flatMap(({ display, thing }) => (except.includes(display) ? [] : badge(display, thing)));
}

/**
 * The displays that make good columns in a table of some things: those that have a short value for enough of them.
 * @param {View} view
 * @param {string} kind
 * @param {string[]} ids
 * @param {number} least the share of them that must have it
 * @returns {{ label: string, says: string, displays: Display[], of: (id: string) => Display | undefined }[]}
 */
export function displayColumns(view, kind, ids, least = 0.5) {
  const longest = 9;
  const own = view.displaysAt("table").filter(({ of }) => of.length === 1 && of[0]?.kind === kind && ids.includes(of[0].id));
  return [...grouped(own, ({ label }) => label).values()]
    .filter((group) => group.length >= least * ids.length && group.every(({ value }) => value && value.length <= longest))
    .map((displays) => ({
      label: capital(displays[0].label),
      says: displays[0].says,
      displays,
      of: (id) => displays.find(({ of }) => of[0]?.id === id),
    }));
}

/** @param {Display | undefined} display */
export const cellOf = (display) => display && el("span", { class: display.urgent ? "display urgent" : "display bare" }, display.value);

/**
 * A list of terms, each with its value. One without a value is left out.
 * @param {[term: string, value: Content][]} pairs
 */
export function facts(pairs) {
  const items = pairs
    .filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value || value === 0))
    .map(([term, value]) => el("div", {}, el("dt", {}, term), el("dd", {}, value)));
  return el("dl", { class: "facts" }, items);
}

/**
 * Some displays, a line each.
 * @param {Display[]} displays
 */
export function displayList(displays) {
  const items = displays.map((display) =>
    el(
      "li",
      { class: display.urgent && "urgent", title: display.says },
      el("b", {}, labelOf(display), display.value && ": "),
      display.value,
    ),
  );
  return items.length > 0 && el("ul", { class: "lines" }, items);
}
