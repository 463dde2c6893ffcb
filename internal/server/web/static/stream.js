// Follows a stream of server-sent events. EventSource cannot send a token, nor tell that a connection has gone silent.
import { isProblem, Problem, respond, tokenFor, url } from "./api.js";
import { must, parseJSON } from "./util.js";

/** @import { Params, Streams } from "../types/api.js" */

export const retryMs = 1500;
export const pollMs = 30_000;
/** The server sends a comment every 20 seconds. */
const silenceMs = 45_000;

const lost = () => new Problem({ detail: "the server does not answer; this page will go on when it does" });

/**
 * Yields each event or comment of a response, until the connection ends or breaks.
 * @param {Response} response
 */
async function* blocksOf(response) {
  const reader = must(response.body, "the stream").pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (true) {
    const chunk = await reader.read().catch(() => undefined);
    if (!chunk || chunk.done) return;
    const blocks = (unfinished + chunk.value).split("\n\n");
    unfinished = blocks.pop() ?? "";
    yield* blocks;
  }
}

/**
 * @param {string} block
 * @param {string} name
 */
function field(block, name) {
  const line = block.split("\n").find((candidate) => candidate.startsWith(`${name}: `));
  return line?.slice(name.length + 2);
}

/**
 * Follows a stream, and reconnects for as long as the page lives. A hidden page holds no connection, since all of a browser's tabs
 * share six.
 * @template {keyof Streams} P
 * @param {P} path
 * @param {Params<"get", P>} params
 * @param {Streams[P]["name"]} event
 * @param {object} handlers
 * @param {(data: Streams[P]["data"], first: boolean) => void} handlers.onEvent is told whether the event is its connection's first
 * @param {(problem: Problem) => void} handlers.onProblem
 * @param {() => Promise<void>} [handlers.poll] is called now and then while the page is hidden
 * @returns {(delayMs?: number) => void} drops the connection and makes another
 */
export function watch(path, params, event, { onEvent, onProblem, poll }) {
  let attempt = new AbortController();
  /** @type {number | undefined} */
  let timer;

  /** @type {(next: () => void, delayMs: number) => void} */
  function schedule(next, delayMs) {
    clearTimeout(timer);
    timer = setTimeout(next, delayMs);
  }

  function reconnect(delayMs = 0) {
    attempt.abort();
    schedule(connect, delayMs);
  }

  function giveUp() {
    onProblem(lost());
    reconnect();
  }

  /** @param {AbortSignal} signal */
  async function read(signal) {
    schedule(giveUp, silenceMs);
    let first = true;
    for await (const block of blocksOf(await respond(url(`/api/v1${path}`, params), { token: tokenFor(params), signal }))) {
      if (signal.aborted) return;
      schedule(giveUp, silenceMs);
      const data = field(block, "data");
      if (!data || field(block, "event") !== event) continue;
      onEvent(parseJSON(data), first);
      first = false;
    }
  }

  async function connect() {
    attempt = new AbortController();
    const { signal } = attempt;
    let delayMs = document.hidden ? pollMs : retryMs;
    try {
      await (document.hidden ? poll?.() : read(signal));
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (problem.denied || isProblem(problem, "not-found")) delayMs = pollMs;
      if (!signal.aborted) onProblem(problem.type ? problem : lost());
    }
    if (!signal.aborted) reconnect(delayMs);
  }

  document.addEventListener("visibilitychange", () => reconnect());
  addEventListener("online", () => reconnect());
  connect();
  return reconnect;
}
