// Keeps the secrets that let this browser play.
import { Problem } from "./api.js";
import { closeButton, dialog, el } from "./dom.js";
import { parseJSON } from "./util.js";

/** @import { Created, SeatToken } from "../types/api.js" */

/**
 * @typedef {object} Credentials
 * @property {string} [token] is absent for someone who only watches
 * @property {string | null} [seat] the token's seat; without one, the token plays them all
 * @property {SeatToken[]} [seats] the tokens to hand out, which only the game's creator has
 */

const adminKey = "trestle.admin";

/** @param {string} gameID */
const storageKey = (gameID) => `trestle.game.${gameID}`;

/**
 * @param {string} gameID
 * @param {Credentials} kept
 */
const store = (gameID, kept) => localStorage.setItem(storageKey(gameID), JSON.stringify(kept));

/**
 * Keeps the tokens of a game that was made in this browser.
 * @param {Created} created
 */
export const storeTokens = ({ game, creator_token, seat_tokens }) => store(game.id, { token: creator_token, seats: seat_tokens });

/**
 * The token in the page's URL, or else the stored one.
 * @param {string} gameID
 * @returns {Credentials}
 */
export function credentials(gameID) {
  /** @type {Credentials} */
  const stored = parseJSON(localStorage.getItem(storageKey(gameID)) ?? "{}");
  const link = new URLSearchParams(location.hash.slice(1));
  const token = link.get("token");
  if (token === null) return stored;
  // A link's token is stored so that the game can be played again without the link, but it never replaces the creator's.
  const linked = { token, seat: link.get("seat") };
  if (!stored.seats) store(gameID, linked);
  return linked;
}

/**
 * A link to play a game. The token goes after the #, which a browser does not send.
 * @param {string} gameID
 * @param {SeatToken | { token: string }} fields
 */
export const linkFor = (gameID, fields) => `${location.origin}/games/${gameID}#${new URLSearchParams(fields)}`;

/** @returns {Promise<string>} which is empty if the user cancels */
function askForAdminToken() {
  return new Promise((resolve) => {
    const input = el("input", { type: "password", required: true, autocomplete: "off" });
    const buttons = el("p", { class: "row" }, closeButton("Cancel"), el("button", { class: "primary" }, "Go on"));
    const form = el("form", { method: "dialog" }, el("label", {}, "Admin token ", input), buttons);
    form.addEventListener("submit", () => resolve(input.value.trim()));
    dialog("This server needs its admin token", form).addEventListener("close", () => resolve(""));
  });
}

/**
 * Makes a call that may need the admin token. If the server wants it, this asks the user and tries again.
 * @template T
 * @param {(token: string | undefined) => Promise<T>} call
 * @param {string} [fallback] the token to try while the admin's is not known
 */
export async function asAdmin(call, fallback) {
  try {
    return await call(sessionStorage.getItem(adminKey) ?? fallback);
  } catch (problem) {
    const denied = problem instanceof Problem && (problem.status === 401 || problem.status === 403);
    const token = denied && (await askForAdminToken());
    if (!token) throw problem;
    const result = await call(token);
    sessionStorage.setItem(adminKey, token);
    return result;
  }
}
