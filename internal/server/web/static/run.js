// A run: the best routes, or others that are put together a stop at a time.
import { calm, complain } from "./alert.js";
import { coalesced } from "./api.js";
import { mark, showMap, swatch } from "./board.js";
import { button, el, keepingFocus, table } from "./dom.js";
import { control } from "./moves.js";

export class Run {
  constructor(turn, move) {
    this.turn = turn;
    this.move = move;
    this.drafts = null; // a route for each train, once the player chooses
    this.judged = move.action; // as the rules pay it, or null while they refuse it
    this.refresh = coalesced(() => this.judge().catch(complain));
  }

  node(id) {
    return this.turn.nodes.find((n) => n.id === id);
  }

  get routes() {
    if (!this.drafts) return this.move.action.routes;
    return this.drafts.filter((d) => d.nodes.length > 0).map(({ train, nodes, connections }) =>
      ({ train, nodes, connections: nodes.length > 1 ? connections : [["local", this.node(nodes[0]).hex]] }));
  }

  get action() {
    const { extra_revenue, subsidy, ...rest } = this.move.action;
    return this.drafts ? { ...rest, routes: this.routes } : this.move.action;
  }

  async judge() {
    const { turn } = this, action = structuredClone(this.action);
    const ready = this.drafts && this.draft.nodes.length !== 1 && action.routes.length > 0;
    let judged = this.drafts ? null : action, refusal;
    const map = await turn.view.map(action.routes);
    if (ready) judged = (await turn.trial(action).catch((problem) => void (refusal = problem)))?.action;
    if (!turn.current || JSON.stringify(action) !== JSON.stringify(this.action)) return;
    this.judged = judged;
    if (refusal) complain(refusal);
    else calm();
    keepingFocus(() => showMap(map));
    turn.redraw();
  }

  change(edit, focus) {
    edit();
    this.judged = null;
    this.turn.redraw(focus);
    this.refresh();
  }

  begin() {
    const best = this.move.action.routes, own = this.turn.view.trainsOf(String(this.move.action.entity)).map((t) => t.id);
    this.drafts = [...new Set([...best.map((r) => r.train), ...own])].map((train) => {
      const { nodes = [], connections = [] } = best.find((r) => r.train === train) ?? {};
      return { train, nodes: [...nodes], connections: nodes.length > 1 ? [...connections] : [] };
    });
    this.edit(this.drafts[0]);
  }

  edit(draft) {
    this.draft = Object.assign(draft, { nodes: [], connections: [] });
  }

  // The ways on from the end of the route in hand. An empty one can start at any stop that has track.
  get onward() {
    const { nodes } = this.draft;
    if (nodes.length === 0) return this.turn.nodes.filter((n) => n.legs.length > 0).map((n) => ({ to: n.id }));
    return this.node(nodes.at(-1)).legs.filter((leg) => !nodes.includes(leg.to));
  }

  extend({ to, connection }) {
    this.change(() => {
      this.draft.nodes.push(to);
      if (connection) this.draft.connections.push(connection);
    });
  }

  shorten() {
    this.change(() => {
      this.draft.nodes.pop();
      this.draft.connections.pop();
    });
  }

  stopName(id) {
    const { hex, stop } = this.node(id);
    return this.turn.view.hexName(hex) + (this.turn.nodes.filter((n) => n.hex === hex).length > 1 ? ` (${stop + 1})` : "");
  }

  mark() {
    const next = this.onward.filter((leg, i, all) => all.findIndex((other) => other.to === leg.to) === i);
    const last = this.draft.nodes.slice(-1).map((id) => ({ ...this.node(id), label: `Take back ${this.stopName(id)}`, chosen: true, choose: () => this.shorten() }));
    mark([...last, ...next.map((leg) => ({ ...this.node(leg.to), label: `Run to ${this.stopName(leg.to)}`, choose: () => this.extend(leg) }))]);
  }

  row(route) {
    const { view } = this.turn, revenue = this.judged?.routes?.find((r) => r.train === route.train)?.revenue;
    const name = view.position.trains.find((t) => t.id === route.train)?.name ?? route.train;
    return [
      [swatch(this.routes.findIndex((r) => r.train === route.train)), name],
      route.nodes.map((id) => this.stopName(id)).join(" – ") || "no route", revenue != null && view.money(revenue),
      this.drafts && button(route === this.draft ? "Clear" : "Redraw", () => this.change(() => this.edit(route)),
        { "aria-pressed": String(route === this.draft), "data-key": `draft ${route.train}` }),
    ];
  }

  editor() {
    const legs = this.onward, begun = this.draft.nodes.length > 0;
    const via = ({ to, connection }) => (legs.filter((leg) => leg.to === to).length > 1 ? ` by ${connection.slice(1, -1).join(", ") || "the short way"}` : "");
    return [
      el("p", { class: "muted" }, begun ? "Choose the next stop." : "Choose the stop at one end of the route, on the map or here."),
      el("div", { class: "row" }, legs.map((leg) => button(this.stopName(leg.to) + via(leg), () => this.extend(leg), { "data-key": `to ${leg.to} ${leg.connection}` })),
        begun && button("Back a stop", () => this.shorten(), { "data-key": "shorten" })),
    ];
  }

  content() {
    const { turn, judged, drafts } = this;
    const total = judged && turn.view.money((judged.routes ?? []).reduce((sum, r) => sum + r.revenue, judged.extra_revenue ?? 0));
    const label = drafts ? `Run these routes${total ? ` for ${total}` : ""}` : `Run the best routes for ${total}`;
    const others = drafts ? button("Back to the best", () => this.change(() => (this.drafts = null)), { "data-key": "others" }) :
      turn.view.trainsOf(String(this.move.action.entity)).length > 0 && button("Pick others", () => this.change(() => this.begin()), { "data-key": "others" });
    return [
      el("p", { class: "row" }, control(turn, { ...this.move, action: this.action }, { label, primary: true, doubtful: !judged }), others),
      table(null, (drafts ?? this.routes).map((route) => this.row(route))), drafts && this.editor(),
    ];
  }
}
