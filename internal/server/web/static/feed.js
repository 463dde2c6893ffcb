// Keeps a game's page up to date. Each event of the stream is a whole view, except that it has only the end of the log.
import { get, Problem } from "./api.js";
import { retryMs, watch } from "./stream.js";
import { coalesced, must } from "./util.js";
import { gameID } from "./view.js";

/** @import { Game, ViewBody } from "../types/api.js" */

/**
 * @typedef {object} Page
 * @property {(view: ViewBody) => Promise<void>} show is given the whole log
 * @property {(game: Game) => void} glance is called in its place while the tab is hidden
 * @property {(problem: Problem) => void} fail
 */

/** How long the event of a change may lag behind its answer before the stream is taken for dead. */
const lagMs = 4000;

/**
 * The newest event, and the number of the connection that brought it.
 * @type {{ view: ViewBody, connection: number } | undefined}
 */
let latest;
/** @type {typeof latest} */
let shown;
/** @type {ReturnType<typeof watch> | undefined} */
let restart;
/**
 * Each is told after every attempt to draw whether it failed.
 * @type {Set<(failed: boolean) => void>}
 */
const waiters = new Set();

export const reconnect = (delayMs = 0) => restart?.(delayMs);

/** The revision on the screen, which is the one that a player's decision answers. */
export const shownRevision = () => must(shown, "the game").view.game.revision;

/**
 * Completes an event's log from the view on the screen, if that has all the earlier lines. Between two connections a backup may
 * have been restored, after which a revision or a log_version can name something else.
 * @param {NonNullable<typeof latest>} event
 * @returns {ViewBody | undefined}
 */
function joined({ view, connection }) {
  if (shown?.connection !== connection) return view.log_from === 0 ? view : undefined;
  const before = shown.view;
  if (view.game.revision < before.game.revision) return undefined;
  if (view.log_from > 0 && (view.log_version !== before.log_version || view.log_from > before.at)) return undefined;
  return { ...view, log: [...before.log.filter((line) => line.action < view.log_from), ...view.log], log_from: 0 };
}

/** @param {Page} page */
export function follow(page) {
  /** @param {Problem} problem */
  function fail(problem) {
    page.fail(problem);
    for (const waiter of waiters) waiter(true);
  }

  const draw = coalesced(async () => {
    const event = must(latest, "an event");
    try {
      const view = joined(event) ?? (await get("/games/{game}/view", { game: gameID }));
      await page.show(view);
      shown = { view, connection: event.connection };
      for (const waiter of waiters) waiter(false);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      // If the game has changed meanwhile, an undo may have removed the position that was being drawn. Another attempt follows.
      if (event !== latest) return;
      fail(problem);
      reconnect(retryMs);
    }
  });

  restart = watch("/games/{game}/view/events", { game: gameID }, "view", {
    onEvent(view, first) {
      latest = { view, connection: (latest?.connection ?? 0) + Number(first) };
      draw();
    },
    onProblem: fail,
    poll: async () => page.glance(await get("/games/{game}", { game: gameID })),
  });
}

/**
 * Waits until a condition holds, now or after some attempt to draw.
 * @param {(failed: boolean) => boolean} done
 * @returns {Promise<void>}
 */
function until(done) {
  return new Promise((resolve) => {
    /** @param {boolean} failed */
    function waiter(failed) {
      if (!done(failed)) return;
      waiters.delete(waiter);
      resolve();
    }
    waiters.add(waiter);
    waiter(false);
  });
}

/**
 * Waits until the page shows a revision, or a view from a later connection, or has failed to.
 * @param {number} revision
 */
export async function caughtUp(revision = Number.POSITIVE_INFINITY) {
  const since = latest?.connection ?? 0;
  const timer = setTimeout(() => {
    if ((latest?.view.game.revision ?? 0) < revision) reconnect();
  }, lagMs);
  await until((failed) => failed || !shown || shown.view.game.revision >= revision || shown.connection > since);
  clearTimeout(timer);
}

/** Waits, however long it takes, until the page shows a view from a later connection. */
export function reconnected() {
  const since = latest?.connection ?? 0;
  return until(() => (shown?.connection ?? 0) > since);
}
