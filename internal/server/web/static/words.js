// Puts the API's values into words.

/** @import { Action, Components, Json, Pos } from "../types/api.js" */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} name */
export const spaced = (name) => name.replaceAll("_", " ");

/**
 * @param {Components} components
 * @param {number} amount
 */
export const money = ({ currency }, amount) => (amount < 0 ? "-" : "") + currency.replace("#", String(Math.abs(amount)));

/** @param {Pos} pos */
export const sourcePosition = (pos) => [pos.file, pos.line, pos.column].filter(Boolean).join(":");

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/**
 * The design of a copy of a tile: "57" for "57-2".
 * @param {string} tile
 */
export const designOf = (tile) => tile.replace(/-\d+$/, "");

/**
 * The fields of an action that say what was chosen.
 * @param {Action} action
 */
export function choices(action) {
  const { type, entity, entity_type, id, round, auto_actions, ...chosen } = action;
  return chosen;
}

/**
 * Lists the strings and numbers in a value, without their keys.
 * @param {Json} value
 * @returns {string}
 */
export const plain = (value) => (typeof value === "object" ? Object.values(value).map(plain).join(", ") : String(value));
