// A game at one moment, as the pages see it.
import { get } from "./api.js";
import { money } from "./words.js";

/** @import { Action, Components, ComponentsView, Holder, Id, ViewBody } from "../types/api.js" */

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
