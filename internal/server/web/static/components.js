// Tables of what is in a title's box.
import { chip, el, table } from "./dom.js";
import { money, spaced } from "./words.js";

/** @import { Components, Datum, Train } from "../types/api.js" */

/** @param {Datum[]} data */
const dataLines = (data) => data.map((datum) => el("div", { title: datum.says }, `${spaced(datum.name)}: ${datum.value}`));

/** @param {Train} train */
function cardCount({ name, card, count }) {
  if (card !== name) return `a side of ${card}`;
  return count < 0 ? "unlimited" : count;
}

/** @param {Components} components */
export function trainTables(components) {
  const trains = components.trains.map((train) => [
    train.name,
    money(components, train.price),
    cardCount(train),
    train.distance,
    train.gauge,
    train.rusts_on.join(", "),
    train.obsolete_on.join(", "),
    train.trade_ins.map((old) => `${money(components, old.discount)} for a ${old.train}`).join(", "),
    [train.available_in && `on sale from phase ${train.available_in}`, dataLines(train.data)],
  ]);
  const phases = components.phases.map((phase) => [
    phase.name,
    phase.on.join(", "),
    phase.train_limits.map(({ kind = "", limit }) => `${kind} ${limit}`.trim()).join(", "),
    phase.colors.join(", "),
    phase.operating_rounds,
    dataLines(phase.data),
  ]);
  return [
    el("h2", {}, "Trains"),
    table(["Train", "Price", "Cards", "Runs", "Gauge", "Rusts on", "Obsolete on", "Trade-ins", "Other"], trains),
    el("h2", {}, "Phases"),
    table(["Phase", "Starts on", "Train limit", "Tiles", "Operating rounds", "Other"], phases),
  ];
}

/** @param {Components} components */
export function companyTables(components) {
  const bank = components.unlimited_bank ? "unlimited cash" : money(components, components.bank);
  const cash = money(components, components.starting_cash);
  const companies = components.companies.map((company) => [
    [chip(company.color), company.id],
    company.name,
    company.kind,
    company.home,
    company.tokens.join(", "),
    company.shares.join(", "),
    dataLines(company.data),
  ]);
  const privates = components.privates.map(({ id, name, kind, value, income, data }) => [
    id,
    name,
    kind,
    money(components, value),
    money(components, income),
    dataLines(data),
  ]);
  return [
    el("p", {}, `The bank has ${bank}. Each player starts with ${cash}, and may hold ${components.certificate_limit} certificates.`),
    el("h2", {}, "Companies"),
    table(["Company", "Name", "Kind", "Home", "Tokens", "Shares, %", "Other"], companies),
    el("h2", {}, "Privates"),
    table(["Private", "Name", "Kind", "Value", "Income", "Other"], privates),
  ];
}
