// Shows the log's alerts, such as an upgrade, until this browser dismisses them.
import { button, byId, el, fill, showIfChanged } from "./dom.js";
import { parseJSON } from "./util.js";
import { gameID } from "./view.js";

/** @import { Line } from "../types/api.js" */

const storageKey = `trestle.seen.${gameID}`;

/**
 * After a backup is restored an id can come again, so the text is part of what is remembered.
 * @param {Line} line
 */
const keyOf = ({ id, text }) => `${id} ${text.slice(0, 80)}`;

/** @param {Line[]} log */
export function showBanner(log) {
  const banner = byId("banner");
  const alerts = log.filter(({ kind }) => kind === "alert");
  /** @type {string[]} */
  const seen = parseJSON(localStorage.getItem(storageKey) ?? "[]");
  const unseen = alerts.filter((line) => !seen.includes(keyOf(line)));
  function dismiss() {
    localStorage.setItem(storageKey, JSON.stringify(alerts.map(keyOf)));
    fill(banner);
  }
  const lines = unseen.map(({ text }) => el("p", {}, text));
  showIfChanged(banner, lines.length > 0 && [el("div", {}, lines), button("Dismiss", dismiss)]);
}
