// The controls for a title's player count and options.
import { el, fill } from "./dom.js";
import { spaced } from "./words.js";

const allows = (option, players) => !option.players?.length || option.players.includes(players);

// The nearest setup to a wish that a title allows.
export function fitted(info, { players, options = [] } = {}) {
  players = Math.max(info.min_players, Math.min(info.max_players, players || 4));
  return { players, options: options.filter((id) => info.options.some((o) => o.id === id && allows(o, players))) };
}

export function setupControls(info, wish, changed) {
  let setup = fitted(info, wish);
  const options = el("span", { class: "setup" });
  const change = (next) => {
    setup = fitted(info, next);
    for (const input of options.querySelectorAll("input")) {
      input.checked = setup.options.includes(input.value);
      input.disabled = !allows(info.options.find((o) => o.id === input.value), setup.players);
    }
    changed(setup);
  };
  const toggle = (option, on) => {
    const clashes = (id) => option.excludes?.includes(id) || info.options.find((o) => o.id === id).excludes?.includes(option.id);
    const others = setup.options.filter((id) => id !== option.id && !(on && clashes(id)));
    change({ ...setup, options: on ? [...others, option.id] : others });
  };
  fill(options, info.options.map((option) =>
    el("label", {},
      el("input", { type: "checkbox", value: option.id, onchange: (event) => toggle(option, event.target.checked) }),
      ` ${spaced(option.id)} `, el("small", {}, option.says))));
  const counts = Array.from({ length: info.max_players - info.min_players + 1 }, (_, i) => info.min_players + i);
  const players = el("select", { name: "players", onchange: () => change({ ...setup, players: Number(players.value) }) },
    counts.map((n) => el("option", { selected: n === setup.players }, n)));
  change(setup);
  return el("div", { class: "setup" }, el("label", {}, "Players ", players), options);
}
