// The controls for a title's player count and options.
import { el } from "./dom.js";

/** @import { Info, Option, Setup } from "../types/api.js" */

const defaultPlayers = 4;

/** @type {(option: Option, players: number) => boolean} */
const suits = (option, players) => !option.players?.length || option.players.includes(players);

/**
 * The setup that the page's URL asks for. It has 0 players if the URL gives no count.
 * @returns {Setup}
 */
export function setupInURL() {
  const query = new URLSearchParams(location.search);
  return { players: Number(query.get("players")), options: query.get("options")?.split(",") ?? [] };
}

/**
 * The setup that a title allows and that is nearest to the preferred one.
 * @param {Info} info
 * @param {Partial<Setup>} preferred
 * @returns {Setup}
 */
export function nearestSetup(info, preferred) {
  const players = Math.max(info.min_players, Math.min(info.max_players, preferred.players || defaultPlayers));
  const allowed = info.options.filter((option) => suits(option, players)).map((option) => option.id);
  return { players, options: (preferred.options ?? []).filter((id) => allowed.includes(id)) };
}

/**
 * @param {Info} info
 * @param {Partial<Setup>} preferred
 * @param {(setup: Setup) => void} onChange is also called at once, with the first setup
 */
export function setupControls(info, preferred, onChange) {
  let setup = nearestSetup(info, preferred);
  const checkboxes = info.options.map((option) => {
    const input = el("input", { type: "checkbox", value: option.id });
    input.onchange = () => toggle(option, input.checked);
    return { option, input };
  });

  /** @param {Setup} next */
  function change(next) {
    setup = nearestSetup(info, next);
    for (const { option, input } of checkboxes) {
      input.checked = setup.options.includes(option.id);
      input.disabled = !suits(option, setup.players);
    }
    onChange(setup);
  }

  /**
   * Turning an option on turns off those that it excludes, and those that exclude it.
   * @param {Option} option
   * @param {boolean} on
   */
  function toggle(option, on) {
    const others = setup.options.filter((id) => id !== option.id);
    const excluding = info.options.filter((other) => other.excludes?.includes(option.id)).map((other) => other.id);
    const compatible = others.filter((id) => !option.excludes?.includes(id) && !excluding.includes(id));
    change({ ...setup, options: on ? [...compatible, option.id] : others });
  }

  const players = el("select", { name: "players" });
  for (let n = info.min_players; n <= info.max_players; n++) players.append(el("option", { selected: n === setup.players }, n));
  players.onchange = () => change({ ...setup, players: Number(players.value) });
  const labels = checkboxes.map(({ option, input }) => el("label", { title: option.id }, input, ` ${option.says}`));
  change(setup);
  return el("div", { class: "setup" }, el("label", {}, "Players ", players), el("span", { class: "setup" }, labels));
}
