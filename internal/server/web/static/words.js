// Puts the API's values into words.

/**
 * @import { Action, Components, Pos } from "../types/api.js"
 * @import { Content } from "../types/dom.js"
 */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => capital(/[.?!]$/.test(text) ? text : `${text}.`);

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/**
 * Puts a separator between some items.
 * @param {Content[]} items
 * @param {string} separator
 * @returns {Content[]}
 */
export const spread = (items, separator) => items.map((item, i) => [i > 0 && separator, item]);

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

/** @param {number} time in milliseconds since 1970 */
export function ago(time) {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return "just now";
  if (hours < 1) return `${count(minutes, "minute")} ago`;
  return `${hours < 48 ? count(hours, "hour") : count(Math.floor(hours / 24), "day")} ago`;
}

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
 * @param {unknown} value
 * @returns {string}
 */
export const plain = (value) => (value && typeof value === "object" ? Object.values(value).map(plain).join(", ") : String(value));
