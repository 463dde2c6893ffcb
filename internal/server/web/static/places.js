// Moves that are made on the map: choose a hex or a city, turn a tile into place, and confirm.
import { calm, complain } from "./alert.js";
import { picture } from "./api.js";
import { mark, preview } from "./board.js";
import { button, el } from "./dom.js";
import { control, families, moveTable, nameOf, section } from "./moves.js";
import { choices, designOf, grouped } from "./words.js";

// Where on the map a move is made, and the field that says so, if anywhere.
export function placeOf({ view, nodes }, { action }) {
  const node = action.city && nodes.find((n) => n.city === action.city);
  if (node) return { hex: node.hex, stop: node.stop, field: "city", key: node.id };
  const { hex, choice, target, description } = choices(action);
  for (const [field, value] of Object.entries({ hex, choice, target, description })) {
    const named = field === "hex" || !(view.company(value) || view.private(value));
    if (named && view.box.hexes.some((h) => h.id === value)) return { hex: value, field, key: value };
  }
  return null;
}

export class Places {
  constructor(turn, moves) {
    this.turn = turn;
    this.moves = moves.toSorted((a, b) => placeOf(turn, a).key.localeCompare(placeOf(turn, b).key, "en", { numeric: true }));
    this.byPlace = grouped(this.moves, (move) => placeOf(turn, move).key);
    this.chosen = null; // the move that is shown on the map
    if (this.byPlace.size === 1 && families(turn.moves.filter((m) => m.action.type !== "pass")).length === 1) this.show(moves[0]);
  }

  get here() {
    return this.chosen && placeOf(this.turn, this.chosen);
  }

  label({ hex, stop, field }) {
    const cities = this.turn.nodes.filter((n) => n.hex === hex && n.city);
    return this.turn.view.hexName(hex) + (field === "city" && cities.length > 1 ? `, city ${cities.findIndex((n) => n.stop === stop) + 1}` : "");
  }

  async show(move) {
    this.chosen = move;
    if (!move?.action.tile) preview();
    this.turn.foresee(move?.action);
    if (!move?.action.tile) return;
    const tile = await picture(this.turn.view.tileURL(designOf(move.action.tile), move.action.rotation ?? 0)).catch(complain);
    if (tile && this.chosen === move && this.turn.current) preview(this.here.hex, tile);
  }

  choose(move, focus) {
    calm();
    this.show(move);
    this.turn.redraw(focus);
  }

  // The chosen move in each of its rotations.
  get turns() {
    const { name, action } = this.chosen;
    return this.byPlace.get(this.here.key).filter((m) => m.name === name && m.action.entity === action.entity && m.action.tile === action.tile);
  }

  rotate() {
    if (this.chosen?.action.tile) this.choose(this.turns[(this.turns.indexOf(this.chosen) + 1) % this.turns.length]);
  }

  visit(key) {
    if (this.here?.key === key) this.rotate();
    else this.choose(this.byPlace.get(key)[0], "confirm");
  }

  // Asks the rules why a move that is legal elsewhere is not legal here.
  async explainMiss(hex, stop) {
    const { nodes, view } = this.turn, city = nodes.find((n) => n.hex === hex && n.city && (stop == null || n.stop === stop))?.city;
    const inCity = city && this.moves.find((m) => m.action.city), onHex = this.moves.find((m) => m.action.hex);
    const offered = [...this.byPlace.values()].map(([m]) => placeOf(this.turn, m)).filter((place) => place.hex === hex);
    if (offered.length > 0 && stop == null) return this.visit(offered[0].key);
    const move = stop == null ? onHex || inCity : inCity || onHex;
    if (!move) return;
    const lead = `${nameOf(move)}${move.action.tile ? ` #${designOf(move.action.tile)}` : ""} at ${view.hexName(hex)}:`;
    await this.turn.trial({ ...move.action, ...(move === inCity ? { city } : { hex }) }).catch((problem) => complain(problem, undefined, lead));
  }

  mark() {
    mark([...this.byPlace].map(([key, [move]]) => {
      const place = placeOf(this.turn, move);
      return { ...place, label: `${nameOf(move)}: ${this.label(place)}`, chosen: this.here?.key === key, choose: () => this.visit(key) };
    }), (hex, stop) => this.explainMiss(hex, stop));
  }

  tiles(moves) {
    return el("div", { class: "row" }, [...grouped(moves, (m) => m.action.tile)].map(([tile, turns]) => {
      const chosen = turns.includes(this.chosen), name = designOf(tile), { left } = this.turn.view.position.supply.find((s) => s.tile === name);
      const face = el("img", { src: this.turn.view.tileURL(name, (chosen ? this.chosen : turns[0]).action.rotation ?? 0), alt: "" });
      return button([face, `#${name}${left < 0 ? "" : ` ×${left}`}`], () => (chosen ? this.rotate() : this.choose(turns[0])),
        { class: "tile", "aria-pressed": String(chosen), "data-tile": name, "data-key": `tile ${turns[0].name} ${turns[0].action.entity} ${tile}` });
    }));
  }

  // What can be done at the chosen place.
  picker() {
    const { turn, chosen, here } = this, moves = this.byPlace.get(here.key), single = chosen.action.tile || moves.length === 1;
    const label = { lay_tile: "Lay the tile", place_token: "Place the token" }[chosen.action.type] ?? nameOf(chosen);
    const confirm = single && control(turn, chosen, { label, primary: true });
    if (confirm) confirm.dataset.key = "confirm";
    return [
      el("div", { class: "move" }, el("p", { class: "row" }, el("strong", {}, this.label(here)),
        chosen.action.tile && button(`Rotate (${this.turns.indexOf(chosen) + 1} of ${this.turns.length})`, () => this.rotate(),
          { "data-key": "rotate", "aria-keyshortcuts": "R", disabled: this.turns.length === 1 }),
        confirm, button("Cancel", () => this.choose(null), { "aria-keyshortcuts": "Escape" }))),
      families(moves).map((family) => section(turn, family[0], family[0].action.tile ? this.tiles(family) : moves.length > 1 && moveTable(turn, family, [here.field]))),
    ];
  }

  // The places of one family of moves, for those who would rather not use the map.
  list(family) {
    const buttons = [...grouped(this.moves.filter((m) => family.includes(m)), (m) => placeOf(this.turn, m).key)].map(([key, [move]]) =>
      button(this.label(placeOf(this.turn, move)), () => this.choose(move, "confirm"), { "data-place": key, "data-for": move.name }));
    return [el("p", { class: "muted" }, "Choose a marked place on the map, or here."), el("div", { class: "row" }, buttons)];
  }
}
