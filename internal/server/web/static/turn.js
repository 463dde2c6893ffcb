// The panel in which a player decides. One Turn lasts until the position or the moves change.
import { showProblem } from "./alert.js";
import { isProblem, send } from "./api.js";
import { attendTo, clearPreview } from "./board.js";
import { withCaution } from "./caution.js";
import { dividendTable } from "./dividends.js";
import { byId, el, fill, keepingFocus } from "./dom.js";
import { byNameAndActor, control, isPlainPass, moveTable, nameOf, section } from "./moves.js";
import { Places, placeOf } from "./places.js";
import { Run } from "./run.js";
import { companyTag } from "./table/displays.js";
import { standings } from "./table/players.js";
import { grouped } from "./util.js";
import { gameID } from "./view.js";
import { spaced } from "./words.js";

/**
 * @import { Action, Move, Trial } from "../types/api.js"
 * @import { Content } from "../types/dom.js"
 * @import { Group } from "./util.js"
 * @import { View } from "./view.js"
 */

const hintDelayMs = 250;

export class Turn {
  /** It becomes false when the next Turn takes over, so that a late answer to this one draws nothing. */
  current = true;

  /** @type {number | undefined} */
  hintTimer;

  /**
   * The trials of this position, by action, so that none is sent twice.
   * @type {Map<string, Promise<Trial>>}
   */
  trials = new Map();

  /**
   * @param {View} view a later one with the same position and moves may replace it
   * @param {object} choices
   * @param {Move[]} choices.moves those that this browser may make
   * @param {Move[]} choices.deals other seats' moves that need this browser's consent, and that it may offer them
   * @param {(action: Action) => void} choices.act
   * @param {string} choices.waiting what to say if there is no move to make
   * @param {Content} choices.question takes the place of the moves
   */
  constructor(view, { moves, deals, act, waiting, question }) {
    this.view = view;
    this.moves = moves;
    this.deals = deals;
    this.nodes = view.nodes;
    this.make = act;
    this.waiting = waiting;
    this.question = question;
    clearPreview();
    fill(byId("hint"));
    const best = moves.find((move) => move.action.routes);
    const placed = moves.filter((move) => placeOf(this, move));
    this.run = best && new Run(this, best);
    this.places = new Places(this, placed);
    attendTo(best ? [] : placed.map((move) => this.places.place(move).hex));
  }

  /**
   * The seat that would have to accept a move, if it is a deal with someone else.
   * @param {Move} move
   */
  otherParty(move) {
    if (this.deals.includes(move)) return move.seat;
    return this.view.isMine(move.consent) ? undefined : move.consent;
  }

  /**
   * Asks what an action would do, without making it.
   * @param {Action} action
   */
  trial(action) {
    const key = JSON.stringify(action);
    const trial = this.trials.get(key) ?? send("post", "/games/{game}/trial", { game: gameID, at: this.view.at }, { action });
    this.trials.set(key, trial);
    trial.catch((problem) => isProblem(problem, "refused") || this.trials.delete(key));
    return trial;
  }

  /**
   * Makes a move, unless its trial is refused or gives a warning that the player then heeds. Where there are secrets, a trial
   * shows no outcome, so none is sent.
   * @param {Action} action
   */
  async act(action) {
    const panel = byId("panel");
    if (panel.ariaBusy === "true") return;
    panel.ariaBusy = "true";
    const outcome = this.view.secrets ? undefined : await this.trial(action).catch((/** @type {unknown} */ problem) => ({ problem }));
    panel.ariaBusy = "false";
    const make = () => {
      if (this.current) this.make(action);
      else fill(byId("alert"), "The game changed just before that, so it was not done. Look again.");
    };
    // Any other failure of the trial is left for the move itself to meet.
    if (outcome && "problem" in outcome && isProblem(outcome.problem, "refused")) showProblem(outcome.problem);
    else withCaution(this, action, outcome && "log" in outcome ? outcome.log : [], make);
  }

  /**
   * Says what an action would do, after a pause in which a later call can replace it.
   * @param {Action | undefined} action without one, the hint is cleared
   * @param {string} [otherParty] the seat that would have to accept it
   */
  showHint(action, otherParty) {
    clearTimeout(this.hintTimer);
    const timer = setTimeout(async () => {
      if (!this.current || byId("panel").ariaBusy === "true") return;
      fill(byId("hint"));
      const outcome = action && !this.view.secrets ? await this.trial(action).catch(() => undefined) : undefined;
      if (!this.current || timer !== this.hintTimer) return;
      const lines = outcome?.log.map(({ text }) => text) ?? [];
      const lead = otherParty ? `If ${this.view.playerName(otherParty)} accepts` : "This would do";
      if (lines.length > 0) fill(byId("hint"), `${lead}: ${lines.join("; ")}`);
    }, hintDelayMs);
    this.hintTimer = timer;
  }

  heading() {
    const { view } = this;
    const { step, step_says, end_reason, decider } = view.position;
    if (!step) return ["The game is over", el("small", {}, spaced(end_reason ?? ""))];
    const { acting = "" } = view.state;
    const company = view.company(acting) ?? view.private(acting);
    // A player and a minor may have the same id, and only the moves tell which of them is acting.
    const companyHasMoves = this.moves.some(({ action }) => action.entity === acting && action.entity_type !== "player");
    const forCompany = company && (acting !== decider || companyHasMoves);
    const names = [decider && view.playerName(decider), forCompany && company.name];
    const tag = forCompany && company.name !== company.id && [" ", view.company(acting) ? companyTag(view, acting) : `(${acting})`];
    return [names.filter(Boolean).join(", for "), tag, el("small", {}, step_says)];
  }

  /** @param {Group<Move>} moves with one name and one actor */
  section(moves) {
    if (moves.every(({ action }) => action.type === "dividend")) return section(this, moves[0], dividendTable(this, moves));
    const run = this.run && moves.includes(this.run.move) ? this.run : undefined;
    const placed = moves.filter((move) => placeOf(this, move));
    const rest = moves.filter((move) => !placed.includes(move) && move !== run?.move);
    return section(this, moves[0], run?.content(), placed.length > 0 && this.places.placeButtons(placed), moveTable(this, rest));
  }

  /**
   * A section for each kind of move: first a run, then those of whoever is acting, and then the rest.
   * @param {Move[]} moves
   */
  sections(moves) {
    /** @param {Group<Move>} group */
    const rank = ([{ action }]) => {
      if (action.routes) return 0;
      return String(action.entity) === this.view.state.acting ? 1 : 2;
    };
    const groups = byNameAndActor(moves).sort((a, b) => rank(a) - rank(b));
    return groups.map((group) => this.section(group));
  }

  /**
   * Whether a move belongs to another seat than the one that the game waits for.
   * @param {Move} move
   */
  isOutOfTurn({ seat }) {
    const { decider } = this.view.position;
    return seat !== undefined && seat !== decider && this.view.game.seats.some(({ id }) => id === decider);
  }

  /**
   * Folds each seat's moves into one line, so that in a browser that plays several seats they leave room for those in turn.
   * @param {Move[]} moves
   */
  foldedBySeat(moves) {
    return [...grouped(moves, (move) => move.seat ?? "")].map(([seat, own]) => {
      const names = [...new Set(own.map(nameOf))].join(", ");
      const summary = el("summary", {}, `${this.view.playerName(seat)}, out of turn `, el("small", {}, names));
      return el("details", {}, summary, this.sections(own));
    });
  }

  /** The deals that this browser can offer, folded away like the moves that are out of turn. */
  foldedDeals() {
    if (this.deals.length === 0) return null;
    const names = [...new Set(this.deals.map(({ action }) => this.view.actorName(action)))];
    const sections = byNameAndActor(this.deals).map((group) => section(this, group[0], moveTable(this, group)));
    return el("details", { id: "deals" }, el("summary", {}, "Offer a deal ", el("small", {}, `to ${names.join(", ")}`)), sections);
  }

  /** @returns {Content} */
  body() {
    if (!this.view.position.step) return standings(this.view);
    if (this.places.chosen) return this.places.picker(this.places.chosen);
    if (this.question) return this.question;
    if (this.moves.length === 0) return [el("p", {}, this.waiting), this.foldedDeals()];
    const listed = this.moves.filter((move) => !isPlainPass(move));
    if (this.moves.every((move) => this.isOutOfTurn(move))) {
      return [el("p", {}, this.waiting, " Meanwhile, you may act out of turn."), this.sections(listed), this.foldedDeals()];
    }
    const inTurn = listed.filter((move) => !this.isOutOfTurn(move));
    const outOfTurn = listed.filter((move) => this.isOutOfTurn(move));
    return [this.sections(inTurn), this.foldedBySeat(outOfTurn), this.foldedDeals()];
  }

  /** @param {string} [focus] the data-key of a control to focus */
  redraw(focus) {
    if (!this.current) return;
    keepingFocus(() => {
      const passes = this.moves.filter(isPlainPass).map((move) => control(this, move));
      fill(byId("turn"), this.heading());
      fill(byId("quick"), passes);
      fill(byId("moves"), this.body());
      byId("panel").classList.toggle(
        "deciding",
        this.moves.some((move) => !this.isOutOfTurn(move)),
      );
      byId("panel").classList.toggle("on-map", Boolean(this.run) || this.places.moves.length > 0);
      byId("situation").hidden = Boolean(this.places.chosen?.action.tile);
      if (this.run?.editing) this.run.mark(this.run.editing.active);
      else this.places.mark();
    }, byId("turn"));
    if (!focus) return;
    byId("choices").scrollTop = 0;
    const target = byId("moves").querySelector(`[data-key="${focus}"]`);
    if (target instanceof HTMLElement) target.focus();
  }
}
