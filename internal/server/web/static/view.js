// A game at one moment, as the pages see it.
import { get, picture, query } from "./api.js";
import { money } from "./words.js";

export const gameID = location.pathname.split("/")[2];
export const gameRoute = `/games/${encodeURIComponent(gameID)}`;

let edition;

class View {
  constructor(parts) {
    Object.assign(this, parts);
  }

  money(amount) {
    return money(this.box, amount);
  }

  company(id) {
    return this.box.companies.find((c) => c.id === id);
  }

  private(id) {
    return this.box.privates.find((p) => p.id === id);
  }

  charter(id) {
    return this.position.charters.find((c) => c.id === id);
  }

  playerName(id) {
    return this.position.seats.find((seat) => seat.id === String(id))?.name ?? id;
  }

  holderName({ role, id }) {
    return role === "player" ? this.playerName(id) : id;
  }

  // A player and a company may have the same id, so only an action's entity_type tells them apart.
  actorName({ entity, entity_type }) {
    return entity_type === "player" ? this.playerName(entity) : String(entity);
  }

  hexName(id) {
    return `${id} ${this.box.hexes.find((h) => h.id === id)?.name ?? ""}`.trim();
  }

  trainsOf(id) {
    return this.position.trains.filter((t) => t.holder.id === id && t.holder.role !== "player");
  }

  map(routes) {
    const drawn = routes?.length ? JSON.stringify(routes.map(({ connections, nodes }) => ({ connections, nodes }))) : null;
    return picture(`/workbench${gameRoute}/pictures/map` + query({ at: this.at, routes: drawn }));
  }

  tileURL(name, rotation) {
    return `/workbench${gameRoute}/tile` + query({ name, rotation });
  }
}

// Reads a game after some number of its actions.
export async function viewOf(game, at) {
  const read = (part) => get(`${gameRoute}/${part}?at=${at}`);
  if (edition?.digest !== game.digest) edition = await get(`${gameRoute}/components`);
  const { position } = await read("position"); // first by itself, so that the server finds the position only once
  const [{ state }, { lines }, market] = await Promise.all([read("state"), read("log"), picture(`/workbench${gameRoute}/pictures/market?at=${at}`)]);
  return new View({ game, at, box: edition.components, position, state, lines, market, read });
}
