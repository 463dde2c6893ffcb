// Talks to the server.

export class Problem extends Error {
  constructor(problem) {
    super(problem.detail);
    Object.assign(this, problem);
  }
}

const unreachable = () => new Problem({ detail: "the server does not answer" });

function problemIn(text, status) {
  try {
    return new Problem(JSON.parse(text));
  } catch {
    return new Problem({ status, detail: `the server answered with status ${status}` });
  }
}

// A tag for template strings that makes each value one segment of a path.
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

export const query = (fields) => "?" + new URLSearchParams(Object.entries(fields).filter(([, value]) => value != null && value !== ""));

export async function request(url, { method = "GET", body, token } = {}) {
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...(body && { "Content-Type": "application/json" }) };
  const response = await fetch(url, { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) }).catch(() => {
    throw unreachable();
  });
  const text = await response.text();
  if (!response.ok) throw problemIn(text, response.status);
  return response.headers.get("Content-Type").startsWith("application/json") ? JSON.parse(text) : text;
}

export const get = (route) => request("/api/v1" + route);

export const post = (route, body, token) => request("/api/v1" + route, { method: "POST", body, token });

// Fetches an SVG picture as an element. Unlike fetch, this parses it with no help from the page,
// which may not turn strings into markup.
export const picture = (url) =>
  new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open("GET", url);
    call.onerror = () => reject(unreachable());
    call.onload = () => (call.responseXML ? resolve(document.adoptNode(call.responseXML.documentElement)) : reject(problemIn(call.responseText, call.status)));
    call.send();
  });

// Follows a stream of events while the page is in view. A browser has only a few connections for all its tabs.
export function watch(route, event, heard, lost) {
  let source;
  const open = () => {
    source = new EventSource("/api/v1" + route);
    source.addEventListener(event, (message) => heard(JSON.parse(message.data)));
    source.onerror = () => {
      lost(new Problem({ detail: "the server does not answer; this page will go on when it does" }));
      if (source.readyState === EventSource.CLOSED) setTimeout(refresh, 3000);
    };
  };
  const refresh = () => {
    source.close();
    if (!document.hidden) open();
  };
  document.addEventListener("visibilitychange", refresh);
  addEventListener("beforeunload", () => (source.onerror = null));
  open();
}

// Wraps some work so that only one run is in hand. Calls made meanwhile lead to one more run.
export function coalesced(work) {
  let running, again;
  return () => {
    again = true;
    running ??= (async () => {
      try {
        while (again) {
          again = false;
          await work();
        }
      } finally {
        running = null;
      }
    })();
    return running;
  };
}
