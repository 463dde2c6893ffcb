// Moves that are made on the map: choose a hex or a city, turn a tile into place, and confirm.
import { clearAlert, showProblem } from "./alert.js";
import { clearPreview, mark, showPreview } from "./board.js";
import { button, byId, closestTo, el } from "./dom.js";
import { byNameAndActor, control, moveTable, nameOf, section } from "./moves.js";
import { tileOf } from "./pictures.js";
import { grouped, must } from "./util.js";
import { explainPlace, whyNotList } from "./whynot.js";
import { designOf } from "./words.js";

/**
 * @import { Move } from "../types/api.js"
 * @import { Turn } from "./turn.js"
 * @import { Group } from "./util.js"
 */

/**
 * @typedef {object} Place a hex, or a city on one
 * @property {string} key the id of the hex, or of the city's node
 * @property {string} hex
 * @property {number} [stop]
 * @property {string} field the field of the action that names the place
 */

const longestOpenList = 8;

/** @type {Record<string, string>} */
const confirmLabels = { lay_tile: "Lay the tile", place_token: "Place the token" };

/**
 * Where on the map a move is made, if anywhere.
 * @param {Turn} turn
 * @param {Move} move
 * @returns {Place | undefined}
 */
export function placeOf({ view, nodes }, { action }) {
  const node = action.city && nodes.find(({ city }) => city === action.city);
  if (node) return { key: node.id, hex: node.hex, stop: node.stop, field: "city" };
  const { hex, choice, target, description } = action;
  for (const [field, id] of Object.entries({ hex, choice, target, description })) {
    if (typeof id !== "string" || !view.hex(id)) continue;
    // A company or a private may have the same id as a hex.
    if (field === "hex" || !(view.company(id) || view.private(id))) return { key: id, hex: id, field };
  }
  return undefined;
}

/** The moves of one turn that have a place, and which of them the player is looking at. */
export class Places {
  /**
   * The move that is shown on the map and waits to be confirmed.
   * @type {Move | undefined}
   */
  chosen;

  /**
   * @param {Turn} turn
   * @param {Move[]} moves each has a place
   */
  constructor(turn, moves) {
    this.turn = turn;
    this.moves = moves.toSorted((a, b) => this.place(a).key.localeCompare(this.place(b).key, "en", { numeric: true }));
    this.byPlace = grouped(this.moves, (move) => this.place(move).key);
    const onlyKind = byNameAndActor(turn.moves.filter((move) => move.action.type !== "pass")).length === 1;
    if (this.byPlace.size === 1 && onlyKind) this.show(moves[0]);
  }

  /**
   * @param {Move} move
   * @returns {Place}
   */
  place(move) {
    return must(placeOf(this.turn, move), `the place of ${move.name}`);
  }

  /**
   * @param {string} key
   * @returns {Group<Move>}
   */
  movesAt(key) {
    return must(this.byPlace.get(key), `a move at ${key}`);
  }

  /** @param {string} key */
  isChosen(key) {
    return this.chosen !== undefined && this.place(this.chosen).key === key;
  }

  /** @param {Place} place */
  label({ hex, stop, field }) {
    const name = this.turn.view.hexName(hex);
    const cities = this.turn.nodes.filter((node) => node.hex === hex && node.city);
    return field === "city" && cities.length > 1 ? `${name}, city ${cities.findIndex((node) => node.stop === stop) + 1}` : name;
  }

  /**
   * Makes a move the chosen one, with its hint and the preview of its tile.
   * @param {Move | undefined} move
   */
  async show(move) {
    this.chosen = move;
    this.turn.showHint(move?.action, move && this.turn.otherParty(move));
    if (!move?.action.tile) {
      clearPreview();
      return;
    }
    const tile = await tileOf(this.turn.view, designOf(move.action.tile), move.action.rotation).catch(showProblem);
    if (tile && this.chosen === move && this.turn.current) showPreview(this.place(move).hex, tile);
  }

  /**
   * @param {Move | undefined} move
   * @param {string} [focus] the data-key of the control to focus
   */
  choose(move, focus) {
    clearAlert();
    this.show(move);
    this.turn.redraw(focus);
  }

  /**
   * A move in each of its legal rotations.
   * @param {Move} move
   */
  rotations(move) {
    const { entity, tile } = move.action;
    const here = this.movesAt(this.place(move).key);
    return here.filter(({ name, action }) => name === move.name && action.entity === entity && action.tile === tile);
  }

  rotate() {
    if (!this.chosen?.action.tile) return;
    const rotations = this.rotations(this.chosen);
    this.choose(rotations[(rotations.indexOf(this.chosen) + 1) % rotations.length]);
  }

  /**
   * Enter confirms the chosen move, unless the focus is on a control that does something else.
   * @param {KeyboardEvent} event
   */
  onEnter(event) {
    const focused = closestTo(event, "button, a, summary, [data-target]");
    const ofChosen = focused?.matches('[data-key="rotate"], :is([data-target], [data-tile])[aria-pressed="true"]');
    const confirm = byId("moves").querySelector('button[data-key="confirm"]');
    if ((focused && !ofChosen) || !(confirm instanceof HTMLElement)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) confirm.click();
  }

  /**
   * Answers a click on a marked place. The first chooses it, and each further one rotates its tile.
   * @param {string} key
   */
  click(key) {
    if (this.isChosen(key)) this.rotate();
    else this.choose(this.movesAt(key)[0], "confirm");
  }

  /**
   * Answers a click beside the marks.
   * @param {string} hex
   * @param {number} [stop]
   */
  explainMiss(hex, stop) {
    const marked = this.moves.map((move) => this.place(move)).find((place) => place.hex === hex);
    if (marked && stop === undefined) {
      this.click(marked.key); // a click anywhere on the hex of a marked city is meant for it
      return;
    }
    if (this.turn.moves.length > 0) explainPlace(this.turn, hex, stop);
  }

  mark() {
    const targets = [...this.byPlace].map(([key, [move]]) => {
      const place = this.place(move);
      return { ...place, label: `${nameOf(move)}: ${this.label(place)}`, chosen: this.isChosen(key), choose: () => this.click(key) };
    });
    mark(targets, (hex, stop) => this.explainMiss(hex, stop));
  }

  /**
   * A button for each tile that some moves lay.
   * @param {Move[]} moves
   */
  tileButtons(moves) {
    const { view } = this.turn;
    const buttons = [...grouped(moves, (move) => move.action.tile ?? "")].map(([tile, rotations]) => {
      const [first] = rotations;
      const chosen = rotations.find((move) => move === this.chosen);
      const design = designOf(tile);
      const { left } = must(
        view.position.supply.find((stock) => stock.tile === design),
        `the supply of tile ${design}`,
      );
      const face = el("span", { class: "face", "aria-hidden": "true" });
      tileOf(view, design, (chosen ?? first).action.rotation).then((svg) => face.append(svg), showProblem);
      return button([face, `#${design}${left < 0 ? "" : ` ×${left}`}`], () => (chosen ? this.rotate() : this.choose(first)), {
        class: "tile",
        "aria-pressed": String(Boolean(chosen)),
        "data-tile": design,
        "data-repeats": true,
        "data-key": `tile ${first.name} ${first.action.entity} ${tile}`,
      });
    });
    return el("div", { class: "row" }, buttons);
  }

  /** @param {Move} chosen */
  rotateButton(chosen) {
    const rotations = this.rotations(chosen);
    const attributes = { "data-key": "rotate", "data-repeats": true, "aria-keyshortcuts": "R", disabled: rotations.length === 1 };
    return button(`Rotate (${rotations.indexOf(chosen) + 1} of ${rotations.length})`, () => this.rotate(), attributes);
  }

  /** @param {Move} chosen */
  confirmButton(chosen) {
    const label = this.turn.otherParty(chosen) ? undefined : (chosen.label ?? confirmLabels[chosen.action.type] ?? nameOf(chosen));
    const confirm = control(this.turn, chosen, { label, except: [this.place(chosen).field], primary: true });
    confirm.dataset.key = "confirm";
    return confirm;
  }

  /**
   * A city's mark covers the middle of its hex's, so a click that was meant for a tile may have chosen a token.
   * @param {Place} place
   */
  insteadButtons(place) {
    const onHex = place.stop === undefined ? [] : (this.byPlace.get(place.hex) ?? []);
    return byNameAndActor(onHex).map(([move]) =>
      button(`${nameOf(move)} instead`, () => this.choose(move, "confirm"), { "data-instead": move.name }),
    );
  }

  /**
   * What can be done at the chosen move's place.
   * @param {Move} chosen
   */
  picker(chosen) {
    const place = this.place(chosen);
    const moves = this.movesAt(place.key);
    const toolbar = el(
      "p",
      { class: "row" },
      el("strong", {}, this.label(place)),
      chosen.action.tile && this.rotateButton(chosen),
      (chosen.action.tile || moves.length === 1) && this.confirmButton(chosen),
      this.insteadButtons(place),
      button("Cancel", () => this.choose(undefined), { "aria-keyshortcuts": "Escape" }),
    );
    const sections = byNameAndActor(moves).map((group) => {
      const options = group[0].action.tile ? this.tileButtons(group) : moves.length > 1 && moveTable(this.turn, group, [place.field]);
      return section(this.turn, group[0], options);
    });
    return [el("div", { class: "move" }, toolbar), sections];
  }

  /**
   * A button for each place of some moves, for those who would rather not use the map.
   * @param {Move[]} moves
   */
  placeButtons(moves) {
    const sorted = this.moves.filter((move) => moves.includes(move));
    const buttons = [...grouped(sorted, (move) => this.place(move).key)].map(([key, [move]]) =>
      button(this.label(this.place(move)), () => this.choose(move, "confirm"), {
        class: "place",
        "data-place": key,
        "data-for": move.name,
      }),
    );
    const list = el(
      "div",
      { class: "row" },
      buttons,
      whyNotList(
        this.turn,
        this.moves.map((move) => this.place(move).hex),
      ),
    );
    if (buttons.length <= longestOpenList) return [el("p", { class: "muted" }, "Choose a ringed place on the map, or here."), list];
    return el("details", {}, el("summary", {}, `Choose a ringed place on the map, or from this list of ${buttons.length}.`), list);
  }
}
