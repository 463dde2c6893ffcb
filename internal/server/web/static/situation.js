// What stands above the moves: the company that is acting, and what the title shows with a decision, such as an auction's bids.
import { el } from "./dom.js";
import { charterFacts } from "./table/charters.js";
import { badges, companyTag, facts } from "./table/displays.js";
import { privateCard } from "./table/privates.js";
import { grouped } from "./util.js";
import { capital, spread } from "./words.js";

/**
 * @import { Display } from "../types/api.js"
 * @import { View } from "./view.js"
 */

/**
 * @param {View} view
 * @param {Display} display
 */
function inWords(view, { of, value, says, urgent }) {
  const owners = of.map(({ kind, id, name }) => {
    if (kind === "private") return el("span", { class: "private", title: view.private(id)?.name }, id);
    return kind === "company" ? companyTag(view, id) : name;
  });
  const words = owners.length > 0 ? spread([spread(owners, " "), value].filter(Boolean), " ") : value || "yes";
  return el("span", { class: urgent && "urgent", title: says }, words);
}

/** @param {View} view */
export function situation(view) {
  const displays = view.displaysAt("decision");
  const lines = [...grouped(displays, ({ label }) => label)];
  // A private that a display names by itself, as an auction's lot, is worth its whole card.
  const lots = displays.flatMap(({ things }) => (things.length === 1 && things[0]?.kind === "private" ? things[0].id : []));
  const charter = view.charters.find((candidate) => view.isOperating(candidate));
  const { acting } = view.state;
  const actingPrivate = !charter && acting && acting !== view.position.decider && view.private(acting) ? [acting] : [];
  const cards = [...new Set([...lots, ...actingPrivate])].map((id) => privateCard(view, id));
  return [
    charter && el("div", { class: "acting" }, charterFacts(view, charter), el("p", {}, badges(view, "company", charter.id))),
    lines.length > 0 &&
      el(
        "div",
        { class: "stakes" },
        facts(
          lines.map(([label, group]) => [
            capital(label),
            spread(
              group.map((display) => inWords(view, display)),
              " · ",
            ),
          ]),
        ),
      ),
    cards.length > 0 && el("ul", { class: "deck" }, cards),
  ];
}
