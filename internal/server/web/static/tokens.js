// Keeps the secrets that let this browser play.
import { parseJSON } from "./util.js";

/** @import { Created, SeatToken } from "../types/api.js" */

/** @typedef {"creator" | "watcher" | `seat ${string}`} Role whom a token is for; a game has one good token for each */

/**
 * @typedef {object} Tokens
 * @property {Partial<Record<Role, string>>} held those that this browser plays with
 * @property {Partial<Record<Role, string>>} issued those that the creator has to hand out, which are never sent
 * @property {boolean} [missing] the server had no such game when last asked
 */

/** @typedef {{ token?: string, seat?: string | null, seats?: SeatToken[] }} OneToken what earlier releases stored */

const adminKey = "trestle.admin";
const gamePrefix = "trestle.game.";

/** @type {(seatID: string) => Role} */
export const seatRole = (seatID) => `seat ${seatID}`;

/** @param {SeatToken[]} tokens */
const byRole = (tokens) => Object.fromEntries(tokens.map(({ seat, token }) => [seatRole(seat), token]));

/**
 * @param {string} gameID
 * @returns {Tokens}
 */
export function tokensOf(gameID) {
  /** @type {Tokens | OneToken} */
  const stored = parseJSON(localStorage.getItem(gamePrefix + gameID) ?? "{}");
  if ("held" in stored) return stored;
  const { token, seat, seats = [] } = stored;
  return { held: token ? { [seat ? seatRole(seat) : "creator"]: token } : {}, issued: byRole(seats) };
}

/**
 * @param {string} gameID
 * @param {(tokens: Tokens) => void} edit
 */
export function editTokens(gameID, edit) {
  const tokens = tokensOf(gameID);
  edit(tokens);
  localStorage.setItem(gamePrefix + gameID, JSON.stringify(tokens));
}

/**
 * Keeps the tokens of a game that was made in this browser.
 * @param {Created} created
 */
export function storeTokens({ game, creator_token, watcher_token, seat_tokens }) {
  editTokens(game.id, (tokens) => {
    tokens.held = { creator: creator_token };
    tokens.issued = { watcher: watcher_token, ...byRole(seat_tokens) };
  });
}

/** @param {string} gameID */
export const eraseTokens = (gameID) => localStorage.removeItem(gamePrefix + gameID);

/** @param {string} gameID */
export const heldTokens = (gameID) => Object.values(tokensOf(gameID).held);

/**
 * Takes a game off this browser's list, or puts it back. Its tokens stay, since another database may be serving at the same address
 * for a while, and nothing can replace a creator's token on a server without an admin token.
 * @param {string} gameID
 * @param {boolean} missing
 */
export function setMissing(gameID, missing) {
  if (heldTokens(gameID).length === 0 || Boolean(tokensOf(gameID).missing) === missing) return;
  editTokens(gameID, (tokens) => {
    tokens.missing = missing;
  });
}

/** The ids of the games on this browser's list. */
export function keptGames() {
  const ids = Object.keys(localStorage).flatMap((key) => (key.startsWith(gamePrefix) ? key.slice(gamePrefix.length) : []));
  return ids.filter((id) => heldTokens(id).length > 0 && !tokensOf(id).missing);
}

/**
 * Calls a function whenever another tab changes a game's tokens.
 * @param {string} gameID
 * @param {() => void} listener
 */
export function onTokensChanged(gameID, listener) {
  addEventListener("storage", ({ key }) => {
    if (key === gamePrefix + gameID) listener();
  });
}

export const adminToken = () => sessionStorage.getItem(adminKey) ?? "";

/** @param {string} token */
export const storeAdminToken = (token) => sessionStorage.setItem(adminKey, token);

/**
 * What a request about a game bears. The admin token would make a player the creator, so it is only for a game without a link.
 * @param {string} gameID
 */
export const bearerFor = (gameID) => heldTokens(gameID).join(",") || adminToken();
