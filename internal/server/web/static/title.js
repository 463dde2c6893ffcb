// A title's page. It follows the title's file.
import { calm, complain } from "./alert.js";
import { coalesced, get, path, picture, query, request, watch } from "./api.js";
import { companyTables, trainTables } from "./components.js";
import { diagnostics } from "./diagnostics.js";
import { byId, el, fill } from "./dom.js";
import { newGame } from "./newgame.js";
import { setupControls } from "./setup.js";

const asked = new URLSearchParams(location.search);
let name = decodeURIComponent(location.pathname.split("/")[2]);
let title, setup = { players: Number(asked.get("players")), options: asked.get("options")?.split(",") };

const choice = () => query({ players: setup.players, options: setup.options.join(",") });
const box = async () => (await get(path`/titles/${name}/components` + choice())).components;

async function drawing(what) {
  const url = path`/workbench/titles/${name}/pictures/${what}` + choice();
  return [
    el("div", { class: "row" }, el("a", { href: url, download: `${name} ${what}.svg` }, "Save as SVG"),
      el("a", { href: path`/workbench/titles/${name}/pages/${what}` + choice(), target: "_blank" }, "Pages to print")),
    await picture(url),
  ];
}

const parts = {
  map: drawing, tiles: drawing, market: drawing,
  trains: async () => trainTables(await box()),
  companies: async () => companyTables(await box()),
  proof: async () => el("pre", {}, await request(path`/workbench/titles/${name}/proof` + choice())),
};

const showPart = coalesced(async () => {
  const part = Object.keys(parts).find((id) => `#${id}` === location.hash) ?? "map";
  for (const tab of byId("tabs").children) tab.ariaCurrent = tab.hash === `#${part}` ? "page" : null;
  if (!title?.info) return;
  try {
    const drawn = await parts[part](part);
    fill(byId("part"), title.info && drawn);
    calm();
  } catch (problem) {
    fill(byId("part"));
    complain(problem);
  }
});

function show(next) {
  const before = title;
  title = next;
  name = title.name;
  document.title = `${name} · Trestle`;
  fill(byId("name"), name);
  fill(byId("status"), title.file ? `Follows ${title.file}` : "Built in",
    before && title.info && before.digest !== title.digest && `. Redrawn at ${new Date().toLocaleTimeString()}`);
  fill(byId("diagnostics"), diagnostics(title));
  byId("play").disabled = byId("tabs").hidden = !title.info;
  byId("playtest").hidden = title.broken || !title.info;
  if (!title.info) {
    // What is drawn may be the title that this file now hides.
    fill(byId("setup"));
    fill(byId("part"));
    return;
  }
  if (before?.digest === title.digest) return;
  fill(byId("setup"), setupControls(title.info, setup, (chosen) => {
    setup = chosen;
    history.replaceState(null, "", path`/titles/${name}` + choice() + location.hash);
    byId("playtest").href = `/playtest${choice()}&${new URLSearchParams({ title: name })}`;
    showPart();
  }));
}

byId("play").onclick = () => newGame(title, setup);
addEventListener("hashchange", showPart);
watch("/events", "titles", async ({ titles }) => {
  calm();
  // A file that has never loaded goes by its own name, until it declares a title.
  const same = titles.find((t) => t.name === name) ?? titles.find((t) => t.file && t.file === title?.file);
  try {
    show(same ?? (await get(path`/titles/${name}`)));
  } catch (problem) {
    complain(problem);
  }
}, complain);
