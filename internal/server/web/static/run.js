// A run: the best routes, or others that the player puts together a stop at a time.
import { clearAlert, showProblem, showReason } from "./alert.js";
import { mark, showMap, swatch } from "./board.js";
import { button, el, keepingFocus, table } from "./dom.js";
import { control } from "./moves.js";
import { mapOf } from "./pictures.js";
import { coalesced, grouped, must } from "./util.js";
import { spread } from "./words.js";

/**
 * @import { Action, Move, Route, RunAccount } from "../types/api.js"
 * @import { Turn } from "./turn.js"
 */

/**
 * A route that the player can edit. It has a connection between each stop and the next.
 * @typedef {{ train: string, nodes: string[], connections: string[][] }} Draft
 */

/**
 * A stop that can be added to a draft, with the hexes on the way there unless it is the first.
 * @typedef {{ to: string, connection?: string[] }} Extension
 */

/** @param {Action} action */
const revenueOf = ({ routes = [], extra_revenue = 0 }) => routes.reduce((sum, { revenue = 0 }) => sum + revenue, extra_revenue);

export class Run {
  /**
   * Once the player picks other routes than the best: a draft for each train, and the one that clicks add to.
   * @type {{ drafts: Draft[], active: Draft } | undefined}
   */
  editing;

  /**
   * @param {Turn} turn
   * @param {Move} move the best run
   */
  constructor(turn, move) {
    this.turn = turn;
    this.move = move;
    /**
     * The run with its revenues. It is absent until the rules have accepted the drafts.
     * @type {Action | undefined}
     */
    this.accepted = move.action;
    /**
     * How the accepted run adds up.
     * @type {RunAccount | undefined}
     */
    this.account = move.run;
    this.bestRevenue = move.run?.revenue ?? revenueOf(move.action);
    this.refresh = coalesced(() => this.check().catch(showProblem));
  }

  /** @param {string} id */
  node(id) {
    const node = this.turn.nodes.find((candidate) => candidate.id === id);
    return must(node, `stop ${id}`);
  }

  get trains() {
    return this.turn.view.trainsOf(String(this.move.action.entity));
  }

  /** @returns {Route[]} */
  get routes() {
    if (!this.editing) return this.move.action.routes ?? [];
    return this.editing.drafts.flatMap(({ train, nodes, connections }) => {
      const [first, second] = nodes;
      if (!first) return [];
      // Records write a route of one stop as the connection ["local", hex].
      return { train, nodes, connections: second ? connections : [["local", this.node(first).hex]] };
    });
  }

  /** @returns {Action} */
  get action() {
    if (!this.editing) return this.move.action;
    const { extra_revenue, subsidy, ...rest } = this.move.action; // those are the best run's
    return { ...rest, routes: this.routes };
  }

  /** Draws the routes, and asks the rules what they pay. The answer is dropped if the routes have changed meanwhile. */
  async check() {
    const { turn, editing } = this;
    const action = structuredClone(this.action);
    // With one stop the active route is probably unfinished, and a refusal would only be noise.
    const worthTrying = editing && editing.active.nodes.length !== 1 && this.routes.length > 0;
    /** @type {{ action: Action, run?: RunAccount } | undefined} */
    let accepted = editing ? undefined : this.move;
    /** @type {unknown} */
    let refusal;
    const map = await mapOf(turn.view, action.routes);
    try {
      if (worthTrying) accepted = await turn.trial(action);
    } catch (problem) {
      refusal = problem;
    }
    if (!turn.current || JSON.stringify(action) !== JSON.stringify(this.action)) return;
    this.accepted = accepted?.action;
    this.account = accepted?.run;
    if (refusal) showProblem(refusal);
    keepingFocus(() => showMap(map));
    turn.redraw();
  }

  routesChanged() {
    clearAlert(); // not once the server has answered, when it may be about a later click
    this.accepted = undefined;
    this.account = undefined;
    this.turn.redraw();
    this.refresh();
  }

  /** Copies the best routes into drafts, and clears the first for the player to draw. */
  startEditing() {
    const best = this.routes;
    const trains = new Set([...best.map((route) => route.train), ...this.trains.map((card) => card.id)]);
    const drafts = [...trains].map((train) => {
      const { nodes = [], connections = [] } = best.find((route) => route.train === train) ?? {};
      return { train, nodes: [...nodes], connections: nodes.length > 1 ? [...connections] : [] };
    });
    this.startOver(drafts, must(drafts[0], "a train"));
  }

  stopEditing() {
    this.editing = undefined;
    this.routesChanged();
  }

  /**
   * Clears one of the drafts, and makes it the active one.
   * @param {Draft[]} drafts
   * @param {Draft} active
   */
  startOver(drafts, active) {
    active.nodes = [];
    active.connections = [];
    this.editing = { drafts, active };
    this.routesChanged();
  }

  /**
   * The ways on from the end of a draft. An empty one can start at any stop that has track, or a token of the company.
   * @param {Pick<Draft, "nodes">} draft
   * @returns {Extension[]}
   */
  extensions({ nodes }) {
    const last = nodes.at(-1);
    if (last) return this.node(last).legs.filter((leg) => !nodes.includes(leg.to));
    const stations = this.turn.view.position.tokens.filter(({ company }) => company === String(this.move.action.entity));
    return this.turn.nodes
      .filter((node) => node.legs.length > 0 || stations.some(({ hex, stop }) => hex === node.hex && stop === node.stop))
      .map((node) => ({ to: node.id }));
  }

  /**
   * @param {Draft} draft
   * @param {Extension} extension
   */
  extend(draft, { to, connection }) {
    draft.nodes.push(to);
    if (connection) draft.connections.push(connection);
    this.routesChanged();
  }

  /** @param {Draft} draft */
  shorten(draft) {
    draft.nodes.pop();
    draft.connections.pop();
    this.routesChanged();
  }

  /** @param {string} id */
  stopName(id) {
    const { hex, stop } = this.node(id);
    const name = this.turn.view.hexName(hex);
    return this.turn.nodes.filter((node) => node.hex === hex).length > 1 ? `${name} (${stop + 1})` : name;
  }

  /**
   * Marks a draft's last stop, and those that can follow it.
   * @param {Draft} draft
   */
  mark(draft) {
    const last = draft.nodes.slice(-1).map((id) => ({
      ...this.node(id),
      label: `Take back ${this.stopName(id)}`,
      chosen: true,
      choose: () => this.shorten(draft),
    }));
    const next = [...grouped(this.extensions(draft), ({ to }) => to)].map(([id, [firstWay]]) => ({
      ...this.node(id),
      label: `Run to ${this.stopName(id)}`,
      choose: () => this.extend(draft, firstWay),
    }));
    mark([...last, ...next], (hex) => this.explainMiss(draft, hex));
  }

  /**
   * @param {Draft} draft
   * @param {string} hex one whose stops cannot be added to it
   */
  explainMiss({ nodes }, hex) {
    const last = nodes.at(-1);
    const stops = this.turn.nodes.filter((node) => node.hex === hex);
    const next = this.extensions({ nodes }).filter(({ to }) => this.node(to).hex === hex);
    let reason = last ? `no track leads straight there from ${this.stopName(last)}.` : "no track leads there.";
    if (stops.length === 0) reason = "there is no stop there.";
    else if (next.length > 0) reason = "choose one of its marked stops.";
    else if (stops.every(({ id }) => nodes.includes(id))) reason = "the route has been there already.";
    showReason(reason, undefined, `${this.turn.view.hexName(hex)}:`);
  }

  /**
   * A route's train, stops and revenue.
   * @param {Route} route
   */
  cells({ train, nodes = [] }) {
    const { view } = this.turn;
    const account = this.account?.routes.find((route) => route.train === train);
    const revenue = account?.revenue ?? this.accepted?.routes?.find((route) => route.train === train)?.revenue;
    const stops = account?.stops.map(({ name, amount }) => el("span", { class: "stop" }, name, " ", el("b", {}, amount)));
    const bonuses = account?.bonuses.map(({ name, amount }) =>
      el("small", { class: "bonus" }, el("b", {}, `${amount < 0 ? "" : "+"}${amount}`), " ", name),
    );
    const subsidy = account?.subsidy ? el("small", { class: "bonus" }, `and ${view.money(account.subsidy)} for the treasury`) : null;
    return [
      [swatch(this.routes.findIndex((route) => route.train === train)), view.trainCard(train)?.name ?? train],
      stops ? [spread(stops, " – "), bonuses, subsidy] : nodes.map((id) => this.stopName(id)).join(" – ") || "no route",
      revenue !== undefined && el("b", {}, view.money(revenue)),
    ];
  }

  routeTable() {
    if (!this.editing) {
      const rows = this.routes.map((route) => [...this.cells(route), ""]);
      return table(null, rows);
    }
    const { drafts, active } = this.editing;
    const rows = drafts.map((draft) => {
      const attributes = { "aria-pressed": String(draft === active), "data-key": `draft ${draft.train}` };
      return [...this.cells(draft), button(draft === active ? "Clear" : "Redraw", () => this.startOver(drafts, draft), attributes)];
    });
    return table(null, rows);
  }

  /**
   * A button for each way on from the end of a draft.
   * @param {Draft} draft
   */
  stopButtons(draft) {
    const extensions = this.extensions(draft);
    const buttons = extensions.map((extension) => {
      const { to, connection } = extension;
      const severalWays = extensions.filter((other) => other.to === to).length > 1;
      const via = severalWays ? ` by ${connection?.slice(1, -1).join(", ") || "the short way"}` : "";
      return button(this.stopName(to) + via, () => this.extend(draft, extension), { "data-key": `to ${to} ${connection}` });
    });
    const begun = draft.nodes.length > 0;
    return [
      el("p", { class: "muted" }, begun ? "Choose the next stop." : "Choose the stop at one end of the route, on the map or here."),
      el(
        "div",
        { class: "row" },
        buttons,
        begun && button("Back a stop", () => this.shorten(draft), { "data-key": "shorten", "data-repeats": true }),
      ),
    ];
  }

  content() {
    const { turn, accepted, editing } = this;
    const total = accepted && turn.view.money(this.account?.revenue ?? revenueOf(accepted));
    const idle = editing && this.routes.length === 0;
    const label = idle ? "Run no train" : (editing ? "Run these routes" : "Run the best routes") + (total ? ` for ${total}` : "");
    const extra = this.account?.extra ? el("p", {}, `Apart from its routes, the run earns ${turn.view.money(this.account.extra)}.`) : null;
    const run = control(turn, { ...this.move, action: this.action }, { label, primary: !idle, noHint: true });
    const toggle = editing
      ? button("Back to the best", () => this.stopEditing(), { "data-key": "others" })
      : this.trains.length > 0 && button("Pick others", () => this.startEditing(), { "data-key": "others" });
    return [el("p", { class: "row" }, run, toggle), this.routeTable(), extra, editing && this.stopButtons(editing.active)];
  }
}
