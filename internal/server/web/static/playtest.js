// The playtest page: a plan, its progress, and its report.
import { calm, complain } from "./alert.js";
import { get, path, request } from "./api.js";
import { diagnostics } from "./diagnostics.js";
import { button, byId, el, fill } from "./dom.js";
import { setupControls } from "./setup.js";
import { asAdmin } from "./tokens.js";

// Fills a fieldset with a choice of title and setup, and returns a way to read it.
function versionControls(fieldset, titles, wish, optional) {
  let version;
  const controls = el("div");
  const choose = () => {
    const title = titles.find((t) => t.name === select.value);
    version = null;
    fill(controls, title && setupControls(title.info, wish, (setup) => (version = { title: title.name, ...setup })));
  };
  const select = el("select", { "aria-label": fieldset.firstChild.textContent, onchange: choose },
    optional && el("option", { value: "" }, "Nothing"),
    titles.map((t) => el("option", { value: t.name, selected: t.name === wish.title }, t.name)));
  fieldset.append(select, controls);
  choose();
  return () => version;
}

async function follow() {
  const id = location.hash.slice(1), url = path`/workbench/playtests/${id}`;
  if (!id) return;
  const bar = el("progress", { "aria-label": "Games played" }), words = el("span", { "aria-hidden": "true" });
  fill(byId("report"));
  fill(byId("progress"), bar, words, button("Stop", () => asAdmin((token) => request(url, { method: "DELETE", token })).catch(complain)));
  byId("start").disabled = true;
  try {
    let job;
    while ((job = await request(url)).running) {
      Object.assign(bar, { max: job.total, value: job.done });
      fill(words, `${job.done} of ${job.total} games`);
      await new Promise((wake) => setTimeout(wake, 400));
    }
    if (job.error) return fill(byId("progress"), `No report: ${job.error}.`);
    fill(byId("progress"), "Finished.", el("a", { href: `${url}/report`, target: "_blank" }, "Open the report"),
      el("a", { href: `${url}/report`, download: "playtest.html" }, "Save it"));
    fill(byId("report"), el("iframe", { src: `${url}/report`, title: "The report" }));
  } catch (problem) {
    fill(byId("progress"));
    complain(problem);
  } finally {
    byId("start").disabled = false;
  }
}

function refused(problem) {
  if (!problem.diagnostics) return complain(problem);
  fill(byId("progress"));
  fill(byId("report"));
  fill(byId("alert"), "The title's file has mistakes, so nothing was played.");
  fill(byId("diagnostics"), diagnostics({ diagnostics: problem.diagnostics }));
}

async function prepare() {
  const titles = (await get("/titles")).titles.filter((t) => t.info), asked = new URLSearchParams(location.search);
  const players = Number(asked.get("players"));
  const versions = [
    versionControls(byId("first"), titles, { title: asked.get("title"), players, options: asked.get("options")?.split(",") }),
    versionControls(byId("second"), titles, { players }, true),
  ];
  byId("plan").onsubmit = async (event) => {
    event.preventDefault();
    calm();
    fill(byId("diagnostics"));
    const body = { versions: versions.map((read) => read()).filter(Boolean), games: byId("count").valueAsNumber, seed: byId("seed").valueAsNumber };
    await asAdmin((token) => request("/workbench/playtests", { method: "POST", body, token }))
      .then((job) => (location.hash = job.id), refused);
  };
  byId("start").disabled = false;
  addEventListener("hashchange", follow);
  await follow();
}

prepare().catch(complain);
