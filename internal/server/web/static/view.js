// A game at one moment, as the pages see it.
import { get } from "./api.js";
import { money } from "./words.js";

/** @import { Action, Charter, Components, ComponentsView, Display, Holder, Id, ViewBody } from "../types/api.js" */

export const gameID = location.pathname.split("/")[2] ?? "";

/**
 * A game's components change only when it moves to another version of its title.
 * @type {ComponentsView | undefined}
 */
let cachedComponents;

export class View {
  /**
   * @param {ViewBody} body with the whole log
   * @param {Components} components
   */
  constructor({ game, at, position, state, displays, moves, fault, nodes, orders, log, secrets }, components) {
    this.game = game;
    this.at = at;
    this.position = position;
    this.state = state;
    this.displays = displays;
    this.moves = moves;
    this.fault = fault;
    this.nodes = nodes;
    this.orders = orders;
    this.log = log;
    this.secrets = secrets;
    this.components = components;
    const order = this.displaysAt("order").flatMap(({ things }) => things.filter(({ kind }) => kind === "company").map(({ id }) => id));
    /** @param {Charter} charter */
    const rank = ({ id, president }) => (order.includes(id) ? order.indexOf(id) : order.length + Number(!president));
    /** In operating order if the title gives one, and then the others that have started, and the rest. */
    this.charters = position.charters.toSorted((a, b) => rank(a) - rank(b));
  }

  /** @param {Display["place"]} place */
  displaysAt(place) {
    return this.displays.filter((display) => display.place === place);
  }

  /**
   * The displays that lie beside a thing, each with its mention of the thing.
   * @param {string} kind
   * @param {string} id
   */
  displaysOf(kind, id) {
    return this.displays.flatMap((display) => {
      const thing = display.place === "table" && display.of.find((candidate) => candidate.kind === kind && candidate.id === id);
      return thing ? { display, thing } : [];
    });
  }

  /**
   * Whether it is a company's turn. A player and a minor may have the same id, and then only the moves tell which is acting.
   * @param {Charter} charter
   */
  isOperating({ id }) {
    if (id !== this.state.acting) return false;
    if (id !== this.position.decider) return true;
    return this.moves.some(({ action }) => action.entity === id && action.entity_type !== "player");
  }

  /**
   * @param {Charter} charter
   * @param {string} role
   * @param {string} id
   */
  percentHeld({ certificates }, role, id) {
    return certificates.reduce((sum, { holder, percent }) => (holder.role === role && holder.id === id ? sum + percent : sum), 0);
  }

  /** @param {string | undefined} id */
  seat(id) {
    return this.game.seats.find((seat) => seat.id === id);
  }

  /** @param {string | undefined} seatID */
  isMine(seatID) {
    return seatID !== undefined && this.game.you.seats.includes(seatID);
  }

  /** @param {number} amount */
  money(amount) {
    return money(this.components, amount);
  }

  /** @param {string} id */
  company(id) {
    return this.components.companies.find((company) => company.id === id);
  }

  /** @param {string} id */
  private(id) {
    return this.components.privates.find((card) => card.id === id);
  }

  /** @param {string} id */
  charter(id) {
    return this.position.charters.find((charter) => charter.id === id);
  }

  /** @param {string} id */
  hex(id) {
    return this.components.hexes.find((hex) => hex.id === id);
  }

  /** @param {string} name such as "2" */
  trainType(name) {
    return this.components.trains.find((type) => type.name === name);
  }

  /** @param {string} id such as "2-0" */
  trainCard(id) {
    return this.position.trains.find((card) => card.id === id);
  }

  /** @param {string} id a company's, or "depot" */
  trainsOf(id) {
    return this.position.trains.filter(({ holder }) => holder.id === id && holder.role !== "player");
  }

  /** @param {Id} id */
  playerName(id) {
    return this.position.seats.find((seat) => seat.id === String(id))?.name ?? String(id);
  }

  /** @param {Holder} holder */
  holderName({ role, id }) {
    return role === "player" ? this.playerName(id) : id;
  }

  /**
   * A player and a company may have the same id, so only an action's entity_type tells them apart.
   * @param {Action} action
   */
  actorName({ entity, entity_type }) {
    return entity_type === "player" ? this.playerName(entity) : String(entity);
  }

  /** @param {string} id */
  hexName(id) {
    return `${id} ${this.hex(id)?.name ?? ""}`.trim();
  }
}

/** @param {ViewBody} body */
export async function viewOf(body) {
  if (cachedComponents?.digest !== body.game.digest) cachedComponents = await get("/games/{game}/components", { game: gameID });
  return new View(body, cachedComponents.components);
}
