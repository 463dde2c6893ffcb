// A game's links: taking one from the address bar, and showing one to copy.
import { get, Problem } from "./api.js";
import { button, el, fill } from "./dom.js";
import { editTokens, seatRole, tokensOf } from "./tokens.js";
import { gameID } from "./view.js";

/** @import { Role } from "./tokens.js" */

/**
 * Asks the server whom a token is for.
 * @param {string} token
 * @returns {Promise<Role | undefined>}
 */
async function roleOf(token) {
  if (!/^[!-~]+$/.test(token)) return undefined; // a header could not carry it
  try {
    const { you } = await get("/games/{game}", { game: gameID }, token);
    if (you.creator) return "creator";
    if (you.seats[0] !== undefined) return seatRole(you.seats[0]);
    return you.watcher ? "watcher" : undefined;
  } catch (problem) {
    if (problem instanceof Problem && problem.denied) return undefined;
    throw problem;
  }
}

/**
 * Keeps the token in the page's URL if it is good, and takes it out of the address bar. If the server cannot say, this throws.
 * @returns {Promise<"none" | "good" | "bad">}
 */
export async function takeLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return "none";
  const role = await roleOf(token);
  if (role) {
    editTokens(gameID, ({ held }) => {
      held[role] = token;
    });
  }
  history.replaceState(null, "", location.pathname);
  return role ? "good" : "bad";
}

/**
 * A link with a button that copies it, if this browser has its token. The token goes after the #, which a browser does not send.
 * @param {Role} role
 * @param {string} whom
 */
export function linkBox(role, whom) {
  const { held, issued } = tokensOf(gameID);
  const token = held[role] ?? issued[role];
  if (!token) return undefined;
  const value = `${location.origin}/games/${gameID}#${new URLSearchParams({ token })}`;
  const input = el("input", { readonly: true, value, "aria-label": `Link for ${whom}`, "data-key": `link ${role}` });
  input.onfocus = () => input.select();
  const copy = button("Copy", copyLink, { "aria-label": `Copy the link for ${whom}`, "data-key": `copy ${role}` });
  async function copyLink() {
    input.select();
    try {
      await navigator.clipboard.writeText(value);
      fill(copy, "Copied");
    } catch {
      // A page has no navigator.clipboard over plain HTTP.
      if (document.execCommand("copy")) fill(copy, "Copied");
    }
  }
  return [input, copy];
}
