// The controls of the referee's form. They have no listeners, so that they can be patched: the form hears them all.
import { el } from "./dom.js";
import { grouped } from "./util.js";
import { capital } from "./words.js";

/**
 * @import { Piece } from "../types/api.js"
 * @import { Attributes, Content } from "../types/dom.js"
 * @import { Field } from "./corrections.js"
 */

/**
 * @typedef {object} Draft what the controls show
 * @property {(name: string) => string[]} values
 * @property {(tile: string) => Content} face a tile's picture, if it has come
 */

/** @param {string} name */
const idOf = (name) => `field-${name.replace(" ", "-")}`;

const clickable = { hex: ", or click the map", stop: ", or click the map", cell: ", or click the market" };

/**
 * @param {Piece[]} pieces
 * @param {string | undefined} chosen
 */
function options(pieces, chosen) {
  return [...grouped(pieces, ({ group }) => group)].map(([group, members]) => {
    const items = members.map(({ id, label }) => el("option", { value: id, selected: id === chosen }, capital(label)));
    return group ? el("optgroup", { label: capital(group) }, items) : items;
  });
}

/**
 * @param {string} name
 * @param {string} blank the words for no choice
 * @param {Piece[]} pieces
 * @param {string} [chosen]
 * @param {boolean} [optional]
 */
const select = (name, blank, pieces, chosen, optional) =>
  el("select", { name, id: idOf(name) }, el("option", { value: "", hidden: !optional, selected: !chosen }, blank), options(pieces, chosen));

/**
 * A button that gives a field a value.
 * @param {string} name
 * @param {string | number} value
 * @param {Content} label
 * @param {Attributes} attributes
 */
const setter = (name, value, label, attributes = {}) =>
  el("button", { type: "button", name, value, "data-repeats": true, ...attributes }, label);

const usualColours = ["yellow", "green", "brown", "gray"];

/** @param {Piece} tile */
const colourRank = ({ group = "" }) => (usualColours.includes(group) ? usualColours.indexOf(group) : usualColours.length);

/**
 * The tiles of one colour, and a button to turn the chosen one.
 * @param {Field} field
 * @param {Draft} draft
 */
function tilePicker({ name, pieces = [] }, { values, face }) {
  const ordered = pieces.toSorted((a, b) => colourRank(a) - colourRank(b));
  const colours = grouped(ordered, ({ group = "" }) => group);
  const [colour = ordered[0]?.group ?? ""] = values("colour");
  const [chosen] = values(name);
  const turned = (Number(values("rotation")[0] ?? 0) + 1) % 6;
  const tabs = [...colours.keys()].map((each) => setter("colour", each, capital(each), { "aria-pressed": String(each === colour) }));
  const tiles = (colours.get(colour) ?? []).map(({ id, gone }) => {
    const label = [el("span", { class: "face", "aria-hidden": "true" }, face(id)), `#${id}${gone ? " ×0" : ""}`];
    return setter(name, id, label, { class: "tile", "aria-pressed": String(id === chosen), "data-key": `tile ${id}` });
  });
  return [
    el("div", { class: "row" }, tabs, setter("rotation", turned, "Rotate", { disabled: !chosen, class: "rotate" })),
    el("div", { class: "row" }, tiles),
  ];
}

/**
 * @param {Field} field
 * @param {Draft} draft
 * @returns {Content}
 */
function control(field, draft) {
  const { name, type, pieces = [], place, optional } = field;
  const values = draft.values(name);
  const id = idOf(name);
  switch (type) {
    case "choice":
      if (pieces.length === 0) return select(name, "There is none", []);
      return select(name, optional ? capital(optional) : `Choose${place ? clickable[place] : ""}…`, pieces, values[0], Boolean(optional));
    case "list": {
      const labels = values.map((value) => pieces.find((piece) => piece.id === value)?.label);
      const items = labels.map((label, i) => setter("remove", i, `${label} ×`, { "aria-label": `Remove ${label}` }));
      return el("div", { class: "row" }, items, select(name, "Add…", pieces));
    }
    case "tile":
      return tilePicker(field, draft);
    case "tick":
      return el("label", {}, el("input", { type: "checkbox", name, checked: values.length > 0 }), ` ${field.label}`);
    default:
      return el("input", { id, name, type: type === "number" ? type : "text", value: values[0] ?? "", autocomplete: "off" });
  }
}

/**
 * A field's label and control.
 * @param {Field} field
 * @param {Draft} draft
 */
export function fieldRow(field, draft) {
  const { name, label, type, help } = field;
  const labelled = type !== "tick" && type !== "tile";
  return el(
    "div",
    { class: "field", "data-type": type, "data-key": `field ${name} ${type}` },
    labelled ? el("label", { for: idOf(name) }, label) : el("span", {}, type === "tile" && label),
    el("div", {}, control(field, draft), help && el("small", {}, help)),
  );
}
