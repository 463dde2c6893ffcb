// Every company on one sheet, which sorts by any column.
import { button, el, row } from "../dom.js";
import { spread } from "../words.js";
import { trainTags, unheld } from "./charters.js";
import { badges, cellOf, companyTag, displayColumns } from "./displays.js";
import { privateTags } from "./privates.js";

/**
 * @import { Charter } from "../../types/api.js"
 * @import { Content } from "../../types/dom.js"
 * @import { View } from "../view.js"
 */

/**
 * @typedef {object} Column
 * @property {string} key
 * @property {string} label
 * @property {string} [says]
 * @property {string} [group] the class of its cells
 * @property {(charter: Charter) => Content} cell
 * @property {(charter: Charter) => number | string} rank
 */

/**
 * Without one, the sheet is in operating order.
 * @type {{ key: string, reversed: boolean } | undefined}
 */
let sorting;

/**
 * A column's clicks give its natural order, then the reverse, and then the operating order again.
 * @param {string} key
 */
function sortBy(key) {
  if (sorting?.key !== key) sorting = { key, reversed: false };
  else sorting = sorting.reversed ? undefined : { key, reversed: true };
}

/**
 * @param {View} view
 * @returns {Column[]}
 */
function holdingColumns(view) {
  const players = view.position.seats.map(({ id, name }) => {
    /** @param {Charter} charter */
    const rank = (charter) => view.percentHeld(charter, "player", id);
    /** @param {Charter} charter */
    const cell = (charter) => (charter.president === id ? el("b", { title: "President" }, rank(charter) || "", "★") : rank(charter) || "");
    return { key: `player ${id}`, label: name, says: `The percentage that ${name} holds`, group: "held", rank, cell };
  });
  const loose = new Map(view.charters.map((charter) => [charter, unheld(view, charter)]));
  const places = new Set([...loose.values()].flatMap((held) => [...held.keys()]));
  const inOrder = new Set([...["Unsold", "Reserved", "Treasury", "Pool"].filter((place) => places.has(place)), ...places]);
  const others = [...inOrder].map((place) => {
    /** @param {Charter} charter */
    const rank = (charter) => loose.get(charter)?.get(place) ?? 0;
    return { key: `place ${place}`, label: place, rank, cell: (/** @type {Charter} */ charter) => rank(charter) || "" };
  });
  return [...players, ...others];
}

/**
 * @param {View} view
 * @returns {Column[]}
 */
function columnsOf(view) {
  // A minor has no par, and an unstarted company no last run, so the columns are judged by the companies that have a price.
  const priced = view.charters.filter(({ cell }) => cell).map(({ id }) => id);
  const labels = displayColumns(view, "company", priced).map(({ label }) => label);
  const ids = view.charters.map(({ id }) => id);
  const declared = displayColumns(view, "company", ids, 0).filter(({ label }) => labels.includes(label));
  const inColumns = declared.flatMap(({ displays }) => displays);
  return [
    { key: "id", label: "Company", cell: ({ id }) => companyTag(view, id), rank: ({ id }) => id },
    { key: "price", label: "Price", cell: ({ cell, price }) => cell && view.money(price), rank: ({ price }) => price },
    { key: "cash", label: "Cash", cell: ({ president, cash }) => (president || cash > 0) && view.money(cash), rank: ({ cash }) => cash },
    { key: "trains", label: "Trains", group: "words", cell: ({ id }) => trainTags(view, id), rank: ({ id }) => view.trainsOf(id).length },
    { key: "tokens", label: "Tokens", says: "Tokens left", cell: ({ tokens }) => tokens.length, rank: ({ tokens }) => tokens.length },
    ...holdingColumns(view),
    ...declared.map(({ label, says, of }) => ({
      key: `display ${label}`,
      label,
      says,
      cell: (/** @type {Charter} */ { id }) => cellOf(of(id)),
      rank: (/** @type {Charter} */ { id }) => of(id)?.number ?? of(id)?.value ?? Number.MIN_SAFE_INTEGER,
    })),
    {
      key: "other",
      label: "Has",
      group: "words",
      cell: ({ id }) => [spread(privateTags(view, "company", id), " "), " ", badges(view, "company", id, inColumns)],
      rank: ({ id }) => privateTags(view, "company", id).length,
    },
  ];
}

/**
 * Numbers go from the largest, and words from A.
 * @param {number | string} a
 * @param {number | string} b
 */
function compare(a, b) {
  if (typeof a === "number" && typeof b === "number") return b - a;
  return String(a).localeCompare(String(b), "en", { numeric: true });
}

/**
 * @param {View} view
 * @param {() => void} redraw
 */
export function sheet(view, redraw) {
  const columns = columnsOf(view);
  const sorted = columns.find(({ key }) => key === sorting?.key);
  const sign = sorting?.reversed ? -1 : 1;
  const charters = sorted ? view.charters.toSorted((a, b) => sign * compare(sorted.rank(a), sorted.rank(b))) : view.charters;
  const headings = columns.map((column) => {
    const { key, label, says, group } = column;
    const ascending = (key === "id") === sign > 0;
    const sort = () => {
      sortBy(key);
      redraw();
    };
    const control = button(label, sort, { title: says, "data-key": `sort ${key}`, "data-repeats": true });
    return el("th", { scope: "col", class: group, "aria-sort": column === sorted && (ascending ? "ascending" : "descending") }, control);
  });
  const rows = charters.map((charter) => {
    const cells = columns.map(({ cell }) => cell(charter));
    const line = row(cells, { "aria-current": view.isOperating(charter) && "true" });
    for (const [i, { group }] of columns.entries()) if (group) line.cells[i]?.classList.add(group);
    return line;
  });
  return el("table", { class: "sheet" }, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, rows));
}
