// Tables of what is in a title's box.
import { chip, el, table } from "./dom.js";
import { money, spaced } from "./words.js";

const data = (component) => component.data.map((d) => el("div", { title: d.says }, `${spaced(d.name)}: ${d.value}`));

export const trainTables = (box) => [
  el("h2", {}, "Trains"),
  table(["Train", "Price", "Cards", "Runs", "Gauge", "Rusts on", "Obsolete on", "Trade-ins", "Other"], box.trains.map((t) => [
    t.name, money(box, t.price), t.card !== t.name ? `a side of ${t.card}` : t.count < 0 ? "unlimited" : t.count, t.distance, t.gauge,
    t.rusts_on.join(", "), t.obsolete_on.join(", "), t.trade_ins.map((old) => `${money(box, old.discount)} for a ${old.train}`).join(", "),
    [t.available_in && `on sale from phase ${t.available_in}`, data(t)],
  ])),
  el("h2", {}, "Phases"),
  table(["Phase", "Starts on", "Train limit", "Tiles", "Operating rounds", "Other"], box.phases.map((p) => [
    p.name, p.on.join(", "), p.train_limits.map((l) => `${l.kind ?? ""} ${l.limit}`.trim()).join(", "), p.colors.join(", "), p.operating_rounds, data(p),
  ])),
];

export const companyTables = (box) => [
  el("p", {}, `The bank has ${money(box, box.bank)}. Each player starts with ${money(box, box.starting_cash)}, and may hold ${box.certificate_limit} certificates.`),
  el("h2", {}, "Companies"),
  table(["Company", "Name", "Kind", "Home", "Tokens", "Shares, %", "Other"], box.companies.map((c) => [
    [chip(c.color), c.id], c.name, c.kind, c.home, c.tokens.join(", "), c.shares.join(", "), data(c),
  ])),
  el("h2", {}, "Privates"),
  table(["Private", "Name", "Kind", "Value", "Income", "Other"], box.privates.map((p) => [
    p.id, p.name, p.kind, money(box, p.value), money(box, p.income), data(p),
  ])),
];
