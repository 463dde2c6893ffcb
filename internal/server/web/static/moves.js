// Makes tables and buttons of legal moves, from their names, sentences and actions alone.
import { button, el, table } from "./dom.js";
import { badges, companyTag } from "./table/displays.js";
import { grouped } from "./util.js";
import { capital, choices, designOf, listed, plain, spaced } from "./words.js";

/**
 * @import { Action, Id, Move, Route } from "../types/api.js"
 * @import { Content } from "../types/dom.js"
 * @import { Turn } from "./turn.js"
 * @import { Group } from "./util.js"
 * @import { View } from "./view.js"
 */

/** A button begins with one of these if its move's name has it, as in "Buy 10%". */
const verbs = ["buy", "sell", "bid", "par"];

/** @type {Record<string, string>} */
const counterparts = { buy: "sell", sell: "buy" };

const moneyFields = ["price", "cost", "amount", "share_price"];

const entityFields = ["corporation", "company", "description", "target"];

/** @param {Move} move */
export const nameOf = (move) => move.heading || capital(spaced(move.name));

/** @param {Move} move */
export const isPlainPass = ({ action }) => action.type === "pass" && Object.keys(choices(action)).length === 0;

/**
 * The charter that some certificates belong to.
 * @param {View} view
 * @param {Id[]} shares
 */
const charterOf = (view, [first]) => view.position.charters.find((charter) => charter.certificates.some(({ id }) => id === first));

/**
 * @param {View} view
 * @param {string} id
 * @param {Action} action if it buys the private from a player, the label says from whom
 * @returns {Content} nothing if there is no such private
 */
function privateLabel(view, id, action) {
  const card = view.private(id);
  if (!card) return null;
  const names = [id, card.name];
  // A note on this private and something else, such as a player's bid on it, is what a buyer needs to see. A title
  // with displays says that itself.
  const notes = view.position.notes
    .filter((note) => view.displays.length === 0 && note.of.length > 1 && note.of.some((name) => names.includes(name)))
    .map((note) => el("div", {}, `${spaced(note.name)} of ${note.of.filter((name) => !names.includes(name)).join(", ")}: ${note.value}`));
  const holder = view.position.privates.find((owned) => owned.id === id)?.holder;
  const seller = action.type === "buy_company" && holder?.role === "player" && `from ${view.holderName(holder)}`;
  const income = card.income > 0 && `income ${view.money(card.income)}`;
  const facts = [card.name !== id && card.name, seller, `value ${view.money(card.value)}`, income];
  const power = holder?.role === "bank" && card.says && el("div", {}, card.says);
  const small = el("small", {}, facts.filter(Boolean).join(", "), power, notes);
  return [el("span", { class: "private", title: card.says }, id), " ", small, " ", badges(view, "private", id)];
}

/**
 * @param {View} view
 * @param {string} id
 * @returns {Content} nothing if there is no such company
 */
function companyLabel(view, id) {
  const company = view.company(id);
  const charter = view.charter(id);
  const about = el("small", { class: "about" }, company?.name, charter?.cell && `, at ${view.money(charter.price)}`);
  return company && [companyTag(view, id), " ", about];
}

/**
 * @param {View} view
 * @param {string} id
 * @param {Id} [variant] the side of the card that is chosen
 */
function trainLabel(view, id, variant) {
  const card = view.trainCard(id);
  const name = String(variant ?? card?.name ?? id);
  const from = card && el("span", { class: "about" }, `from ${view.holderName(card.holder)}, `);
  return [`${name} train `, el("small", {}, from, view.trainType(name)?.distance)];
}

/**
 * What an action is about. Actions with the same key share a row, the label heads it, and its buttons leave out the fields.
 * @param {View} view
 * @param {Action} action
 * @returns {{ key?: string, label?: Content, fields: string[] }}
 */
function subjectOf(view, action) {
  if (action.shares) {
    const id = charterOf(view, action.shares)?.id;
    return { key: id, label: id && companyLabel(view, id), fields: [] };
  }
  if (action.train) {
    return {
      key: `${action.train} ${action.variant}`,
      label: trainLabel(view, action.train, action.variant),
      fields: ["train", "variant"],
    };
  }
  const field = entityFields.find((name) => action[name]);
  if (!field) return { fields: [] };
  const id = String(action[field]);
  // A private and a company may have the same id. In records, only `corporation` and a `target_type` tell them apart.
  const asCompany = companyLabel(view, id);
  const asPrivate = privateLabel(view, id, action);
  const type = field === "target" ? action.target_type : field;
  const label = type === "corporation" || type === "minor" ? (asCompany ?? asPrivate) : (asPrivate ?? asCompany);
  return { key: id, label: label ?? id, fields: [field] };
}

/**
 * @param {View} view
 * @param {Action} action
 */
function sharesInWords(view, action) {
  const { shares = [] } = action;
  const certificates = charterOf(view, shares)?.certificates.filter(({ id }) => shares.includes(id)) ?? [];
  const percent = action.percent ?? certificates.reduce((sum, certificate) => sum + certificate.percent, 0);
  const holder = certificates[0] && view.holderName(certificates[0].holder);
  return holder && holder !== view.actorName(action) ? `${percent}% from ${holder}` : `${percent}%`;
}

/** @param {Route} route */
const routeInWords = ({ train, nodes = [] }) => `${train}: ${nodes.join("-")}`;

/**
 * @param {View} view
 * @param {Action} action
 * @param {string} field
 * @param {unknown} value
 */
function fieldInWords(view, action, field, value) {
  const text = plain(value);
  switch (field) {
    case "shares":
      return sharesInWords(view, action);
    case "exchange":
      return `trading in a ${view.trainCard(text)?.name ?? text}`;
    case "city":
      return view.hexName(view.nodes.find(({ city }) => city === text)?.hex ?? text);
    case "tile":
      return `#${designOf(text)}`;
    case "tokener":
      return value === action.entity ? "" : `for ${text}`;
    case "routes":
      return action.routes?.map(routeInWords).join(", ");
    case "rotation":
      return `rotation ${text}`;
    case "percent":
    case "slot":
      return "";
    default:
      // A share_price is a market cell such as "100,0,6", which begins with its price.
      return moneyFields.includes(field) ? view.money(Number.parseInt(text, 10)) : capital(spaced(text));
  }
}

/**
 * What an action chooses.
 * @param {View} view
 * @param {Action} action
 * @param {string[]} except fields to leave out
 */
function inWords(view, action, except = []) {
  return Object.entries(choices(action))
    .filter(([field]) => !except.includes(field))
    .map(([field, value]) => fieldInWords(view, action, field, value))
    .filter(Boolean)
    .join(", ");
}

/**
 * Makes one move of those that differ only in the stretch of amounts that they allow. Its range spans the gaps between them.
 * @param {Move[]} moves
 * @returns {(Move & { stretches?: string })[]} with the amounts in words, where there are gaps
 */
function joinStretches(moves) {
  /** @param {Move} move */
  const keyOf = (move) => (move.range ? JSON.stringify([move.name, { ...move.action, [move.range.field]: 0 }]) : move);
  return [...grouped(moves, keyOf).values()].map((group) => {
    const [first] = group;
    if (!first.range || group.length === 1) return first;
    const ranges = group.flatMap(({ range }) => range ?? []);
    const stretches = listed(ranges.map(({ min, max }) => (min === max ? `${min}` : `${min}–${max}`)));
    return { ...first, range: { ...first.range, max: Math.max(...ranges.map(({ max }) => max)) }, stretches };
  });
}

/**
 * The range of a move's amount, if there is more than one to choose from.
 * @param {Move} move
 */
const openRange = ({ range }) => (range && range.max > range.min ? range : undefined);

/** @param {Move} move */
const verbOf = ({ name }) => name.split("_").find((word) => verbs.includes(word));

/**
 * A move's verb as this browser's player would say it, who may be on the other side of the deal.
 * @param {Turn} turn
 * @param {Move} move
 */
const ownVerb = (turn, move) => (turn.deals.includes(move) ? counterparts[verbOf(move) ?? ""] : verbOf(move));

/**
 * @param {Turn} turn
 * @param {Move} move
 * @param {string[]} except fields to leave out
 */
function buttonLabel(turn, move, except) {
  // A label speaks for whoever makes the move, so it does not suit the other side of a deal.
  if (move.label && !turn.otherParty(move)) return move.label;
  const range = openRange(move);
  const details = inWords(turn.view, move.action, range ? [...except, range.field] : except);
  const verb = ownVerb(turn, move);
  if (turn.otherParty(move)) return [verb ? `Offer to ${verb}` : "Offer", details].filter(Boolean).join(": ");
  if (!details && !range) return nameOf(move);
  return verb ? `${capital(verb)} ${details}`.trim() : details || nameOf(move);
}

/**
 * A button that makes a move, with a box for its amount if that is open.
 * @param {Turn} turn
 * @param {Move} move
 * @param {object} options
 * @param {string[]} [options.except] fields to leave out of the label
 * @param {string} [options.label] replaces the label
 * @param {boolean} [options.primary]
 * @param {boolean} [options.noHint] is for an action whose outcome is already shown, so that it is not tried for the hint
 */
export function control(turn, move, { except = [], label = buttonLabel(turn, move, except), primary, noHint } = {}) {
  const { action } = move;
  /** @param {() => Action | undefined} hinted */
  const attributes = (hinted) => {
    const showHint = () => turn.showHint(noHint ? undefined : hinted(), turn.otherParty(move));
    return {
      class: primary && "primary",
      title: move.says,
      "data-move": move.name,
      "data-action": JSON.stringify(action),
      "aria-description": move.label ?? `${nameOf(move)} ${inWords(turn.view, action)}`,
      onpointerenter: showHint,
      onfocus: showHint,
    };
  };
  const range = openRange(move);
  if (!range)
    return button(
      label,
      () => turn.act(action),
      attributes(() => action),
    );

  const { field, min, max, step } = range;
  const description = `${nameOf(move)}, ${inWords(turn.view, action, [field])}: ${field} from ${min} to ${max}`;
  // Whoever offers to sell starts from the highest price, so that a slip gives nothing away.
  const value = turn.otherParty(move) && ownVerb(turn, move) === "sell" ? max : min;
  const input = el("input", { type: "number", required: true, min, max, step, value, "aria-label": description });
  const entered = () => ({ ...action, [field]: Math.trunc(input.valueAsNumber) || 0 });
  const ifValid = () => (input.checkValidity() ? entered() : undefined);
  // The rules judge the amount, and not the browser, so that a refusal comes in their words.
  const form = el("form", { novalidate: true }, el("small", {}, `${min}–${max}`), input, el("button", attributes(ifValid), label));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    turn.act(entered());
  });
  return form;
}

/**
 * Groups moves by their name and by who makes them.
 * @param {Move[]} moves
 */
export function byNameAndActor(moves) {
  return [...grouped(moves, ({ name, action }) => JSON.stringify([name, action.entity_type, action.entity])).values()];
}

/**
 * Puts a move's name and sentence above some content.
 * @param {Turn} turn
 * @param {Move} move
 * @param {Content[]} content
 */
export function section(turn, move, ...content) {
  const actor = turn.view.actorName(move.action);
  const otherActor = String(move.action.entity) !== turn.view.state.acting && ` (${actor})`;
  const selling = turn.deals.includes(move) && ownVerb(turn, move) === "sell";
  const heading = selling ? `Sell to ${actor}` : [nameOf(move), otherActor];
  const source = el("code", { class: "source" }, ` move ${move.name}`);
  return el("section", { class: "move" }, el("h3", {}, heading, " ", el("small", {}, move.says), source), content);
}

/**
 * The words with which the labels of a row all begin, such as "Start SJ at". They are written once, before the buttons.
 * @param {Turn} turn
 * @param {Group<Move>} moves
 */
function sharedWords(turn, moves) {
  if (moves.length < 2 || moves.some((move) => !move.label || turn.otherParty(move))) return "";
  const labels = moves.map(({ label = "" }) => label.split(" "));
  const [first = []] = labels;
  const end = first.findIndex((word, i) => labels.some((words) => words[i] !== word || i === words.length - 1));
  return first.slice(0, end).join(" ");
}

/**
 * A row of buttons for each subject of some moves.
 * @param {Turn} turn
 * @param {Move[]} moves
 * @param {string[]} except fields to leave out of the labels
 * @returns {Content}
 */
export function moveTable(turn, moves, except = []) {
  const joined = joinStretches(moves);
  const alike = new Set(joined.map(({ stretches }) => stretches)).size === 1;
  /** @param {string} [stretches] */
  const amounts = (stretches) => stretches && el("small", { class: "stretches" }, `The only amounts allowed are ${stretches}.`);
  /** @param {Group<(typeof joined)[number]>} group */
  const rowFor = (group) => {
    const { label, fields } = subjectOf(turn.view, group[0].action);
    const lead = sharedWords(turn, group);
    const controls = group.map((move) => [
      control(turn, move, { except: [...except, ...fields], label: lead ? move.label?.slice(lead.length + 1) : undefined }),
      !alike && amounts(move.stretches),
    ]);
    return [label, el("div", { class: "row" }, lead && el("span", {}, lead), controls)];
  };
  const rows = [...grouped(joined, (move) => subjectOf(turn.view, move.action).key).values()].map(rowFor);
  const common = alike && amounts(joined[0]?.stretches);
  if (!rows.some(([label]) => label)) return [common, rows];
  const worded = moves.every((move) => move.label && !turn.otherParty(move));
  return el("div", { class: worded && "worded" }, common, table(null, rows));
}
