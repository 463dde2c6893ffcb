// Makes tables and buttons of legal moves, from their names, sentences and actions alone.
import { button, chip, el, table } from "./dom.js";
import { capital, choices, designOf, grouped, plain, spaced } from "./words.js";

const trades = ["buy", "sell", "bid", "par"];
const amounts = ["price", "cost", "amount", "share_price"];

export const nameOf = (move) => capital(spaced(move.name));

export const isBare = (move) => Object.keys(choices(move.action)).length === 0;

const charterOf = (view, certificate) => view.position.charters.find((c) => c.certificates.some(({ id }) => id === certificate));

function entitySubject(view, id, preferPrivate) {
  const company = view.company(id), own = view.private(id), charter = view.charter(id);
  if (own && (preferPrivate || !company)) {
    // Notes on a pair, such as a player and a private, are what a bidder needs to see.
    const notes = view.position.notes.filter((n) => n.of.length > 1 && n.of.some((of) => of === id || of === own.name));
    return [id, " ", el("small", {}, `${own.name === id ? "" : own.name + ", "}value ${view.money(own.value)}, income ${view.money(own.income)}`,
      notes.map((n) => el("div", {}, `${spaced(n.name)} of ${n.of.filter((of) => of !== id && of !== own.name).join(", ")}: ${n.value}`)))];
  }
  return company ? [chip(company.color), id, " ", el("small", {}, company.name, charter?.cell && `, at ${view.money(charter.price)}`)] : id;
}

function trainSubject(view, { train, variant }) {
  const card = view.position.trains.find((t) => t.id === train), name = variant ?? card?.name ?? train;
  const type = view.box.trains.find((t) => t.name === name);
  return [`${name} train `, el("small", {}, [card && `from ${view.holderName(card.holder)}`, type?.distance].filter(Boolean).join(", "))];
}

// What a move is about, which heads its row, and the fields of its action that this accounts for.
function subjectOf(view, action) {
  if (action.shares) {
    const id = charterOf(view, action.shares[0])?.id;
    return { key: id, fields: [], label: entitySubject(view, id) };
  }
  if (action.train) return { key: `${action.train} ${action.variant}`, fields: ["train", "variant"], label: trainSubject(view, action) };
  const field = ["corporation", "company", "description", "target"].find((name) => action[name]);
  return field ? { key: action[field], fields: [field], label: entitySubject(view, action[field], field !== "corporation") } : { fields: [] };
}

function fieldInWords(view, action, field) {
  const value = action[field];
  switch (field) {
    case "shares": {
      const all = charterOf(view, value[0])?.certificates.filter((c) => value.includes(c.id)) ?? [];
      const holder = all[0] && view.holderName(all[0].holder), percent = action.percent ?? all.reduce((sum, c) => sum + c.percent, 0);
      return `${percent}%` + (holder && holder !== view.actorName(action) ? ` from ${holder}` : "");
    }
    case "exchange":
      return `trading in a ${view.position.trains.find((t) => t.id === value)?.name ?? value}`;
    case "tile":
      return `#${designOf(value)}`;
    case "tokener":
      return value === action.entity ? "" : `for ${value}`;
    case "routes":
      return value.map((route) => `${route.train}: ${route.nodes.join("-")}`).join(", ");
    case "rotation":
      return `rotation ${value}`;
    case "percent":
    case "slot":
      return "";
    default:
      // A market cell begins with its price.
      return amounts.includes(field) ? view.money(parseInt(value)) : capital(spaced(plain(value)));
  }
}

export const inWords = (view, action, except = []) =>
  Object.keys(choices(action)).filter((f) => !except.includes(f)).map((f) => fieldInWords(view, action, f)).filter(Boolean).join(", ");

// A button that makes a move, with a box for its amount if that is open.
export function control(turn, move, { except = [], label, primary, doubtful } = {}) {
  const { action, range } = move, open = range && range.max > range.min;
  const details = inWords(turn.view, action, open ? [...except, range.field] : except);
  const verb = (details || open) && move.name.split("_").find((word) => trades.includes(word));
  const words = label ?? (verb ? `${capital(verb)} ${details}`.trim() : details || nameOf(move));
  const input = open && el("input", { type: "number", required: true, min: range.min, max: range.max, step: range.step, value: range.min,
    "aria-label": `${nameOf(move)}, ${inWords(turn.view, action, [range.field])}: ${range.field} from ${range.min} to ${range.max}` });
  const chosen = () => (open ? { ...action, [range.field]: Math.trunc(input.valueAsNumber) || 0 } : action);
  const hint = () => turn.foresee(doubtful || (open && !input.checkValidity()) ? null : chosen());
  const attributes = {
    class: primary && "primary", title: move.says, "data-move": move.name, "data-action": JSON.stringify(action),
    "aria-description": `${nameOf(move)} ${inWords(turn.view, action)}`, onpointerenter: hint, onfocus: hint,
  };
  if (!open) return button(words, () => turn.act(action), attributes);
  // The rules judge the amount, and not the browser, so that a refusal comes in their words.
  const submit = (event) => {
    event.preventDefault();
    turn.act(chosen());
  };
  return el("form", { novalidate: true, onsubmit: submit }, el("small", {}, `${range.min}–${range.max}`), input, el("button", attributes, words));
}

// Moves by name and by who makes them.
export const families = (moves) => [...grouped(moves, (m) => JSON.stringify([m.name, m.action.entity_type, m.action.entity])).values()];

export function section(turn, move, ...content) {
  const other = String(move.action.entity) !== turn.view.state.acting && ` (${turn.view.actorName(move.action)})`;
  return el("section", { class: "move" }, el("h3", {}, nameOf(move), other, " ", el("small", {}, move.says)), content);
}

export function moveTable(turn, moves, except = []) {
  const rows = [...grouped(moves, (m) => subjectOf(turn.view, m.action).key).values()].map((alike) => {
    const { label, fields } = subjectOf(turn.view, alike[0].action);
    return [label, el("div", { class: "row" }, alike.map((move) => control(turn, move, { except: [...except, ...fields] })))];
  });
  return rows.some(([label]) => label) ? table(null, rows) : rows[0][1];
}
