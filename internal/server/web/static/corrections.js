// The kinds of correction that a referee can make, and the fields that each asks for.
import { capital, spaced } from "./words.js";

/**
 * @import { Blank, Correctable, Correction, Form, Piece } from "../types/api.js"
 * @import { View } from "./view.js"
 */

/**
 * @typedef {object} Field
 * @property {string} name that of a correction's field, or "of 0" and so on for the items of its `of`
 * @property {string} label
 * @property {"choice" | "tile" | "list" | "commas" | "number" | "text" | "tick"} type
 * @property {Piece[]} [pieces] what can be chosen
 * @property {"hex" | "stop" | "cell"} [place] what can be clicked to choose it
 * @property {string} [optional] what it means to leave it empty, if it may be
 * @property {string} [help]
 */

/**
 * What a kind's fields are made from. `chosen` gives a field's value so far.
 * @typedef {{ view: View, lists: Correctable, chosen: (name: string) => string }} Context
 */

/** @typedef {{ kind: Correction["kind"], label: string, fields: (context: Context) => (Field | false)[] }} Kind */

/** @type {Record<string, string>} */
const roleGroups = { bank: "The bank", player: "Players", company: "Companies", private: "Privates" };

/** @type {Record<string, Field["place"]>} */
const places = { hex: "hex", city: "stop", stop: "stop", cell: "cell" };

const truths = [
  { id: "true", label: "yes" },
  { id: "false", label: "no" },
];

/** @type {Field} */
const alone = { name: "alone", label: "Nothing else follows", type: "tick", help: "No float, rusting or the like." };

const byNumbers = new Intl.Collator("en", { numeric: true });

/**
 * Places come as on the map, with A3 before A11.
 * @param {Correctable} lists
 * @param {string} sort
 */
function all(lists, sort) {
  const pieces = lists.pieces[sort] ?? [];
  return ["hex", "city", "stop"].includes(sort) ? pieces.toSorted((a, b) => byNumbers.compare(a.id, b.id)) : pieces;
}

/** @type {(lists: Correctable, sort: string) => Piece[]} */
const open = (lists, sort) => all(lists, sort).filter(({ gone }) => !gone);

/** @type {(pieces: Piece[]) => Piece[]} */
const distinct = (pieces) => pieces.filter((piece, i) => pieces.findIndex(({ label }) => label === piece.label) === i);

/** @type {(pieces: Piece[]) => Piece[]} */
const ungrouped = (pieces) => pieces.map((piece) => ({ ...piece, group: undefined }));

/**
 * The entities that have some roles, or for the parts of the bank, some ids.
 * @param {Correctable} lists
 * @param {string[]} wanted
 */
function holders(lists, ...wanted) {
  const found = open(lists, "entity").filter(({ id, group = "" }) => wanted.includes(group === "bank" ? id : group));
  return found.map((piece) => ({ ...piece, group: roleGroups[piece.group ?? ""] }));
}

/** @type {(name: string, label: string, pieces: Piece[], place?: Field["place"]) => Field} */
const choice = (name, label, pieces, place) => ({ name, label, type: "choice", pieces, place });

/** @param {Correctable} lists */
const company = (lists) => choice("what", "Company", ungrouped(open(lists, "company")));

/**
 * @param {Correctable} lists
 * @param {string} name
 * @param {Blank} blank
 * @returns {Field}
 */
function blankField(lists, name, { name: about, sort, list }) {
  const label = capital(spaced(about));
  if (list && !(sort in lists.pieces)) return { name, label, type: "commas", help: "Put commas between the items." };
  if (sort === "int" || sort === "string") return { name, label, type: sort === "int" ? "number" : "text" };
  if (sort === "bool") return choice(name, label, truths);
  const entities = holders(lists, ...(sort === "entity" ? ["bank", "pool", "IPO", "depot", "player", "company", "private"] : [sort]));
  const pieces = entities.length > 0 ? entities : all(lists, sort);
  return { name, label, type: list ? "list" : "choice", pieces, place: list ? undefined : places[sort] };
}

/**
 * The fields for a variable or a rule: which one, and then its blanks.
 * @param {Context} context
 * @param {string} label
 * @param {Form[]} forms
 */
function formFields({ view, lists, chosen }, label, forms) {
  const names = forms.map(({ name }) => ({ id: name, label: spaced(name) })).sort((a, b) => a.label.localeCompare(b.label));
  const form = forms.find(({ name }) => name === chosen("what"));
  const fields = [
    { ...choice("what", label, names), help: form?.says },
    ...(form?.of ?? []).map((blank, i) => blankField(lists, `of ${i}`, blank)),
  ];
  if (!form?.value) return fields;
  const value = blankField(lists, "value", form.value);
  const notes = view.position.notes.filter(({ name }) => name === form.name).map(({ of, value }) => [...of, value].join(" "));
  const help = [value.help, notes.length > 0 && `Now: ${notes.join("; ")}.`, form.secret && "The log will not show it."];
  const optional = value.type === "number" || (form.value.sort === "bool" && !form.value.list) ? undefined : "none";
  return [...fields, { ...value, optional, help: help.filter(Boolean).join(" ") }];
}

/** @param {Context} context */
function trainFields({ view, lists, chosen }) {
  const card = view.trainType(chosen("what").replace(/-\d+$/, ""))?.card;
  const sides = view.components.trains.filter((type) => type.card === card).map(({ name }) => ({ id: name, label: name }));
  return [
    choice("what", "Train", distinct(all(lists, "train"))),
    choice("to", "To", [{ id: "nobody", label: "out of play" }, ...holders(lists, "company", "depot", "pool")]),
    sides.length > 1 && { ...choice("side", "Side", sides), optional: "as it is" },
    alone,
  ];
}

/** @param {Context} context */
function tokenFields({ lists }) {
  const cities = all(lists, "city").map((city) => ({ ...city, group: "Cities" }));
  /** @type {Field} */
  const extra = { name: "extra", label: "In an extra slot", type: "tick" };
  return [
    choice("what", "Token", all(lists, "token"), "stop"),
    choice("to", "To", [{ id: "charter", label: "back to its charter" }, ...cities, ...holders(lists, "company")], "stop"),
    extra,
    alone,
  ];
}

/** @param {Context} context */
function endFields({ view }) {
  const { step = "", step_says } = view.position;
  const choices = [
    { id: "step", label: `the step “${spaced(step)}”` },
    { id: "turn", label: "the turn" },
    { id: "round", label: "the round" },
  ];
  return [{ ...choice("what", "End", choices), help: `The game waits here: ${step_says}` }];
}

/** @type {Kind[]} */
export const kinds = [
  {
    kind: "pay",
    label: "Pay money",
    fields: ({ lists }) => [
      choice("from", "From", holders(lists, "bank", "player", "company", "private")),
      choice("to", "To", holders(lists, "bank", "player", "company", "private")),
      { name: "amount", label: "Amount", type: "number" },
    ],
  },
  {
    kind: "certificate",
    label: "Move a certificate",
    fields: ({ lists }) => [
      choice("what", "Certificate", distinct(open(lists, "certificate"))),
      choice("to", "To", holders(lists, "pool", "IPO", "player", "company")),
      alone,
    ],
  },
  { kind: "train", label: "Move a train", fields: trainFields },
  {
    kind: "private",
    label: "Move a private",
    fields: ({ lists }) => [
      choice(
        "what",
        "Private",
        all(lists, "private").map((piece) => ({ ...piece, group: piece.gone ? "Closed" : undefined })),
      ),
      choice("to", "To", holders(lists, "bank", "player", "company")),
      alone,
    ],
  },
  { kind: "token", label: "Move a token", fields: tokenFields },
  {
    kind: "price",
    label: "Set a price",
    fields: ({ lists }) => [company(lists), choice("to", "Price", all(lists, "cell"), "cell"), alone],
  },
  {
    kind: "president",
    label: "Choose a president",
    fields: ({ lists }) => [company(lists), choice("to", "President", ungrouped(open(lists, "player"))), alone],
  },
  {
    kind: "close",
    label: "Close a company or a private",
    fields: ({ lists }) => [choice("what", "Close", holders(lists, "company", "private")), alone],
  },
  {
    kind: "lay",
    label: "Lay a tile",
    fields: ({ lists }) => [
      choice("to", "Hex", all(lists, "hex"), "hex"),
      { name: "what", label: "Tile", type: "tile", pieces: all(lists, "tile") },
      alone,
    ],
  },
  {
    kind: "lift",
    label: "Lift a tile",
    fields: ({ view, lists }) => {
      const built = all(lists, "hex").filter(({ id }) => view.position.laid.some(({ hex }) => hex === id));
      return [choice("from", "Hex", built, "hex"), alone];
    },
  },
  {
    kind: "phase",
    label: "Start a phase",
    fields: ({ view, lists }) => {
      const others = all(lists, "phase").filter(({ id }) => id !== view.state.phase);
      return [choice("what", "Phase", others), alone];
    },
  },
  { kind: "variable", label: "Set a variable", fields: (context) => formFields(context, "Variable", context.lists.variables) },
  { kind: "rule", label: "Apply a rule", fields: (context) => formFields(context, "Rule", context.lists.rules) },
  { kind: "end", label: "End a step, turn or round", fields: endFields },
];

/**
 * The correction that some fields make, without its reason, once they are all filled in.
 * @param {Correction["kind"]} kind
 * @param {Field[]} fields
 * @param {(name: string) => string[]} values
 * @returns {Omit<Correction, "reason"> | undefined}
 */
export function correctionOf(kind, fields, values) {
  if (fields.some(({ name, type, optional }) => type !== "tick" && !optional && values(name).length === 0)) return undefined;
  /** @param {string} name */
  const one = (name) => values(name)[0];
  /** @param {string} name */
  const number = (name) => (one(name) ? Number(one(name)) : undefined);
  return {
    kind,
    what: one("what"),
    from: one("from"),
    to: one("to"),
    side: one("side"),
    amount: number("amount"),
    rotation: number("rotation"),
    of: fields.filter(({ name }) => name.startsWith("of ")).flatMap(({ name }) => values(name)),
    value: fields.some(({ name, type }) => name === "value" && type === "commas") ? one("value")?.split(/\s*,\s*/) : values("value"),
    extra: Boolean(one("extra")),
    alone: Boolean(one("alone")),
  };
}
