// The first page: titles, games, and a place to drop a record.
import { calm, complain } from "./alert.js";
import { get, path, post, query, watch } from "./api.js";
import { button, byId, el, fill, keepingFocus, table } from "./dom.js";
import { newGame } from "./newgame.js";
import { asAdmin, remember } from "./tokens.js";
import { count } from "./words.js";

function card(title) {
  const { name, info, digest } = title;
  const players = info && [...new Set([info.min_players, info.max_players])].join(" to ") + " players";
  return el("li", { "data-title": name },
    info && el("img", { src: path`/workbench/titles/${name}/pictures/map` + query({ digest }), alt: "", loading: "lazy" }),
    el("a", { href: path`/titles/${name}`, "data-key": `open ${name}` }, name),
    title.broken && el("span", { class: "broken" }, "Its file has mistakes"),
    info && el("div", { class: "row" }, el("small", {}, players),
      button("Play", () => newGame(title), { class: "primary", "aria-label": `Play ${name}`, "data-key": `play ${name}` })));
}

const games = [];

async function listGames(after) {
  const page = await get("/games" + query({ limit: 15, after }));
  games.push(...page.games);
  fill(byId("games"), games.length === 0 ? el("p", { class: "muted" }, "There are none yet. Choose Play on a title.") :
    table(["Title", "Players", "State", ""], games.map((game) => [
      el("a", { href: `/games/${game.id}` }, game.title), game.seats.map((seat) => seat.name).join(", "),
      game.over ? "Finished" : count(game.actions, "action"), el("a", { href: `/games/${game.id}/replay` }, "Replay"),
    ])));
  byId("more").hidden = !page.next;
  byId("more").onclick = () => listGames(page.next).catch(complain);
}

async function replay(file) {
  if (!file) return;
  try {
    location.href = `/games/${remember(await asAdmin((token) => post("/imports", file, token)))}/replay`;
  } catch (problem) {
    complain(problem, byId("alert"), `${file.name} cannot be replayed.`);
    byId("alert").scrollIntoView({ block: "center" });
    byId("record").value = "";
  }
}

byId("record").onchange = (event) => replay(event.target.files[0]);
for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    event.preventDefault();
    byId("drop").classList.toggle("over", type === "dragover");
    if (type === "drop") replay(event.dataTransfer.files[0]);
  });
}
watch("/events", "titles", ({ titles }) => {
  calm();
  keepingFocus(() => fill(byId("titles"), titles.map(card)));
}, complain);
listGames().catch(complain);
