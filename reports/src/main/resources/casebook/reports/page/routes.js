// Routes are URL fragments, so links and browser history also work with file: URLs.

/** @type {(path: string, query?: Record<string, string> | URLSearchParams) => string} */
export function buildRouteUrl(path, query = {}) {
  const text = new URLSearchParams(
    [...new URLSearchParams(query)].filter(([, value]) => value),
  ).toString();
  return `#/${path}${text && "?" + text}`;
}

/** @type {(id: string) => string} */
export const buildCaseUrl = (id) => buildRouteUrl(`case/${encodeURIComponent(id)}`);

export function getCurrentRoute() {
  const [, view = "", id = "", query = ""] =
    /^#\/([^/?]*)\/?([^?]*)\??(.*)/.exec(location.hash) ?? [];
  // Unlike decodeURIComponent, this accepts a URL truncated inside a percent escape.
  const decodedId =
    new URLSearchParams(`id=${id.replace(/[+&]/g, encodeURIComponent)}`).get("id") ?? "";
  return { view, id: decodedId, query: new URLSearchParams(query) };
}

/**
 * Writes `query` to the URL without triggering a new rendering.
 * @param {URLSearchParams} query
 * @param {boolean} addsHistoryEntry whether to push a history entry or replace the current one
 */
export function saveQueryToHistory(query, addsHistoryEntry) {
  history[addsHistoryEntry ? "pushState" : "replaceState"](
    history.state,
    "",
    buildRouteUrl(getCurrentRoute().view, query),
  );
}
