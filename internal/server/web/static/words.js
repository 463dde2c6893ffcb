// Puts the API's values into words.

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const spaced = (name) => name.replaceAll("_", " ");

export const money = (box, amount) => (amount < 0 ? "-" : "") + box.currency.replace("#", Math.abs(amount));

export const place = (pos) => [pos.file, pos.line, pos.column].filter(Boolean).join(":");

export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

// A copy of a tile is its design's name, a hyphen and a number.
export const designOf = (tile) => tile.replace(/-\d+$/, "");

// The fields of an action that say what was chosen.
export function choices(action) {
  const { type, entity, entity_type, id, round, auto_actions, ...chosen } = action;
  return chosen;
}

export const plain = (value) => (typeof value === "object" ? Object.values(value).map(plain).join(", ") : String(value));

// Items by key, in the order of their first appearance.
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}
