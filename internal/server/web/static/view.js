// A game at one moment, as the pages see it.
import { get, picture, url } from "./api.js";
import { money } from "./words.js";

/** @import { Action, Components, ComponentsView, Game, Holder, Id, Position, Route, State } from "../types/api.js" */

export const gameID = location.pathname.split("/")[2] ?? "";

/**
 * A game's components change only when it moves to another version of its title.
 * @type {ComponentsView | undefined}
 */
let cachedComponents;

export class View {
  /**
   * @param {object} parts
   * @param {Game} parts.game
   * @param {number} parts.at how many actions have been made
   * @param {Components} parts.components
   * @param {Position} parts.position
   * @param {State} parts.state
   * @param {string[]} parts.lines the log
   * @param {SVGSVGElement} parts.market
   */
  constructor({ game, at, components, position, state, lines, market }) {
    this.game = game;
    this.at = at;
    this.components = components;
    this.position = position;
    this.state = state;
    this.lines = lines;
    this.market = market;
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

  /**
   * Fetches the map, with some routes drawn on it.
   * @param {Route[]} routes
   */
  map(routes = []) {
    const drawn = routes.length > 0 ? JSON.stringify(routes.map(({ connections, nodes }) => ({ connections, nodes }))) : undefined;
    return picture(url("/workbench/games/{game}/pictures/map", { game: gameID, at: this.at, routes: drawn }));
  }

  /** @param {string} name the tile's design */
  tileURL(name, rotation = 0) {
    return url("/workbench/games/{game}/tile", { game: gameID, name, rotation });
  }
}

/**
 * Reads a game after some number of its actions.
 * @param {Game} game
 * @param {number} at
 */
export async function viewOf(game, at) {
  if (cachedComponents?.digest !== game.digest) cachedComponents = await get("/games/{game}/components", { game: gameID });
  const { components } = cachedComponents;
  const moment = { game: gameID, at };
  // This goes first and alone, so that the server replays to the position once and the other requests find it cached.
  const { position } = await get("/games/{game}/position", moment);
  const [{ state }, { lines }, market] = await Promise.all([
    get("/games/{game}/state", moment),
    get("/games/{game}/log", moment),
    picture(url("/workbench/games/{game}/pictures/market", moment)),
  ]);
  return new View({ game, at, components, position, state, lines, market });
}
