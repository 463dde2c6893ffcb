// The panel in which a player decides. One Turn lasts until the game changes.
import { post } from "./api.js";
import { preview } from "./board.js";
import { byId, el, fill, keepingFocus } from "./dom.js";
import { control, families, isBare, moveTable, section } from "./moves.js";
import { standings } from "./panes.js";
import { placeOf, Places } from "./places.js";
import { Run } from "./run.js";
import { gameRoute } from "./view.js";

export class Turn {
  constructor(view, moves, nodes, act, waiting) {
    Object.assign(this, { view, moves, nodes, act, waiting, current: true });
    preview();
    fill(byId("hint"));
    const run = moves.find((move) => move.action.routes);
    this.run = run && new Run(this, run);
    this.places = new Places(this, moves.filter((move) => placeOf(this, move)));
  }

  trial(action) {
    return post(`${gameRoute}/trial?at=${this.view.at}`, { action });
  }

  // Says what an action would do, once the pointer or the focus has rested on it.
  foresee(action) {
    clearTimeout(this.resting);
    const asked = (this.resting = setTimeout(async () => {
      if (!this.current || byId("panel").ariaBusy === "true") return;
      const outcome = action && (await this.trial(action).catch(() => null));
      if (this.current && asked === this.resting) fill(byId("hint"), outcome?.lines.length > 0 && `This would do: ${outcome.lines.join("; ")}`);
    }, 250));
  }

  heading() {
    const { position, state } = this.view;
    if (!position.step) return ["The game is over", el("small", {}, position.end_reason)];
    const company = this.view.company(state.acting) ?? this.view.private(state.acting);
    const actsAsPlayer = state.acting === position.decider && !this.moves.some((m) => m.action.entity === state.acting && m.action.entity_type !== "player");
    const who = [position.decider && this.view.playerName(position.decider), company && !actsAsPlayer && `${company.name} (${company.id})`].filter(Boolean).join(", for ");
    return [who, el("small", {}, position.step_says)];
  }

  family(moves) {
    const [first] = moves;
    const placed = moves.filter((move) => placeOf(this, move)), rest = moves.filter((move) => !placed.includes(move) && move !== this.run?.move);
    return section(this, first, moves.includes(this.run?.move) && this.run.content(), placed.length > 0 && this.places.list(placed), rest.length > 0 && moveTable(this, rest));
  }

  body(moves) {
    if (!this.view.position.step) return standings(this.view);
    if (this.places.chosen) return this.places.picker();
    if (this.moves.length === 0) return el("p", {}, this.waiting);
    // What the step waits for comes before the moves that are merely open beside it.
    const rank = ([{ action }]) => (action.routes ? 0 : String(action.entity) === this.view.state.acting ? 1 : 2);
    return families(moves).sort((a, b) => rank(a) - rank(b)).map((family) => this.family(family));
  }

  redraw(focus) {
    if (!this.current) return;
    const passes = this.moves.filter((move) => move.action.type === "pass" && isBare(move));
    keepingFocus(() => {
      fill(byId("turn"), this.heading());
      fill(byId("quick"), passes.map((move) => control(this, move)));
      fill(byId("moves"), this.body(this.moves.filter((move) => !passes.includes(move))));
      (this.run?.drafts ? this.run : this.places).mark();
    }, byId("turn"));
    if (focus) {
      byId("moves").scrollTop = 0;
      byId("moves").querySelector(`[data-key="${focus}"]`)?.focus();
    }
  }
}
