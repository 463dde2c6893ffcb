// What is always in view: the round, players, companies, market and log.
import { path, query } from "./api.js";
import { button, byId, chip, closer, dialog, el, fill, row, table } from "./dom.js";
import { gameRoute } from "./view.js";
import { grouped, spaced } from "./words.js";

function facts(view) {
  const { game, state, box } = view;
  const depot = [...grouped(view.trainsOf("depot"), (t) => t.name)].slice(0, 3).map(([name, cards]) => {
    const type = box.trains.find((t) => t.name === name);
    return `${name} at ${view.money(type.price)}${type.count < 0 ? "" : ` ×${cards.length}`}`;
  });
  document.title = `${game.title} · Trestle`;
  fill(byId("name"), game.title);
  byId("name").href = path`/titles/${game.title}` + query({ players: game.seats.length, options: game.options.join(",") }) + "#trains";
  fill(byId("facts"), el("strong", {}, state.round ?? "Finished"), el("span", {}, `Phase ${state.phase}`),
    el("span", {}, `Bank ${view.money(state.bank)}`), depot.length > 0 && el("span", {}, `Next trains: ${depot.join(", ")}`));
}

const privates = (view, ids = []) => ids.map((id, i) => [i > 0 && ", ", el("span", { title: view.private(id).name }, id)]);

function players(view) {
  const { position, state, game } = view;
  return table(["Player", "Cash", "Worth", "Privates and minors"], position.seats.map((seat) => {
    const own = state.players[seat.id];
    const minors = position.charters.filter((c) => c.president === seat.id && c.certificates.length === 0 && !view.private(c.id));
    return row([
      [seat.name, el("small", {}, game.seats.find((s) => s.id === seat.id)?.bot && " (bot)", seat.out && " (out)")],
      [view.money(seat.cash), own.debt > 0 && `, owes ${view.money(own.debt)}`], view.money(seat.worth),
      [privates(view, own.privates), minors.map((c, i) => [i + own.privates.length > 0 && ", ", c.id])],
    ], { "aria-current": seat.id === position.decider && "true" });
  }));
}

function companyRow(view, charter) {
  const { id, certificates, president } = charter, { color, name } = view.company(id);
  const held = (role, holder) => certificates.filter((c) => c.holder.role === role && c.holder.id === holder).reduce((sum, c) => sum + c.percent, 0) || "";
  return row([
    el("span", { title: name }, chip(color), id), charter.cell && charter.price, (president || charter.cash > 0) && charter.cash,
    [view.trainsOf(id).map((t) => t.name).join(", "), " ", el("small", {}, privates(view, view.state.companies[id]?.privates))], charter.tokens.length,
    ...view.position.seats.map((seat) => (seat.id === president ? el("strong", { title: "President" }, held("player", seat.id), "★") : held("player", seat.id))),
    held("bank", "IPO") + held("company", id) || "", held("bank", "pool"),
  ], { "aria-current": id === view.state.acting && president === view.position.decider && "true" });
}

// Names that begin alike, such as "Player 1" and "Player 2", are told apart by their last word.
const short = (name) => name.replace(/^(\S)\S*\s+(?:.*\s)?(\S+)$/u, "$1 $2");

function companies(view) {
  const { charters, seats, notes } = view.position;
  const started = charters.filter((c) => c.president), waiting = charters.filter((c) => !c.president);
  const open = byId("companies").querySelector("details")?.open;
  return [
    table(["Co.", "Price", "Cash", "Trains", el("span", { title: "Tokens left" }, "Tok."), ...seats.map((s) => el("span", { title: s.name }, short(s.name))),
      el("span", { title: "Unsold, or in its treasury" }, "IPO"), "Pool"], [...started, ...waiting].map((c) => companyRow(view, c))),
    notes.length > 0 && el("details", { open }, el("summary", {}, "What the rules have noted"),
      notes.map((n) => el("div", { title: n.says }, `${spaced(n.name)} ${n.of.join(", ")}: ${n.value}`))),
  ];
}

// Keeps the lines that are already there, and stresses the new ones.
function log(lines) {
  const pane = byId("log"), shown = [...pane.children];
  let same = 0;
  while (same < shown.length && shown[same].textContent === lines[same]) shown[same++].className = "";
  shown.slice(same).forEach((line) => line.remove());
  for (const line of lines.slice(same)) pane.append(el("p", { class: same > 0 && "fresh" }, line));
  pane.scrollTop = pane.scrollHeight;
}

function enlargeMarket(view) {
  const large = el("img", { src: `/workbench${gameRoute}/pictures/market` + query({ at: view.at, revision: view.game.revision }), alt: "The stock market" });
  dialog("Stock market", large, el("p", { class: "row" }, closer())).classList.add("wide");
}

export function showPanes(view) {
  facts(view);
  fill(byId("players"), players(view));
  fill(byId("companies"), companies(view));
  fill(byId("market"), button(view.market, () => enlargeMarket(view), { "aria-label": "Enlarge the stock market", "data-key": "market" }));
  log(view.lines);
  const acting = byId("companies").querySelector("[aria-current]");
  if (acting) byId("companies").scrollTop = acting.rowIndex * acting.offsetHeight - byId("companies").clientHeight / 2;
}

export function standings(view) {
  const ranked = Object.entries(view.state.result ?? {}).sort(([, a], [, b]) => b - a);
  return table(["Player", "Final worth"], ranked.map(([id, worth]) => [view.playerName(id), view.money(worth)]));
}
