// Renders the matrix view: one engine's cases by release, with a chart of bug counts.
import { renderInBatches } from "./batches.js";
import { createElement, createLink, makeFocusable, setAttributes } from "./dom.js";
import { renderFilteredCases } from "./filters.js";
import { formatCount } from "./format.js";
import { renderCaseLink, renderDataLossLabel } from "./labels.js";
import {
  compareSeverity,
  enginesWithReleases,
  getLatestCells,
  getReleaseCases,
  isAffected,
  memoizeByCase,
} from "./model.js";
import {
  getCellClasses,
  getCellRanges,
  getCellStyle,
  getPatchLabels,
  getReleaseLineRanges,
  renderLegend,
} from "./releases.js";
import { buildRouteUrl } from "./routes.js";

/**
 * Renders a per-engine view: `heading`, a tab for each engine, and the output of `renderContent`.
 * @param {string} view
 * @param {string} heading
 * @param {URLSearchParams} query
 * @param {(engine: Engine) => Child} renderContent
 */
export function renderEngineView(view, heading, query, renderContent) {
  const name = query.get("engine");
  const engine = enginesWithReleases.find((candidate) => !name || candidate.name === name);
  const tabs = enginesWithReleases.map((tabEngine) =>
    setAttributes(
      createLink(
        buildRouteUrl(view, { engine: tabEngine.name }),
        tabEngine.title,
        createElement("span.number", getReleaseCases(tabEngine).length),
      ),
      { "aria-current": String(tabEngine === engine) },
    ),
  );
  return [
    createElement(
      "div.view-header",
      createElement("h1", heading),
      setAttributes(createElement("nav.tabs", tabs), { "aria-label": "Engine" }),
    ),
    engine
      ? renderContent(engine)
      : createElement(
          "p.card.empty",
          `This report has no release case${name ? ` of “${name}”` : ""}.`,
        ),
  ];
}

/** @type {Record<Severity, "losses" | "wrong" | "crashes">} */
const CHART_SERIES = { "data-loss": "losses", "wrong-result": "wrong", crash: "crashes" };

/** @type {(engine: Engine, cases: Case[]) => HTMLElement} */
function renderChartRow(engine, cases) {
  const totals = engine.releases.map(() => ({ losses: 0, wrong: 0, crashes: 0, measured: 0 }));
  for (const testCase of cases) {
    getLatestCells(testCase).forEach((cell, index) => {
      if (cell && cell.outcome !== "could-not-run") totals[index].measured++;
      if (isAffected(cell)) totals[index][CHART_SERIES[testCase.severity]]++;
    });
  }
  const maxBugCount = Math.max(
    1,
    ...totals.map(({ losses, wrong, crashes }) => losses + wrong + crashes),
  );
  const bars = totals.map(({ losses, wrong, crashes, measured }, index) => {
    const unmeasuredCount = cases.length - measured;
    const description = `${engine.releases[index]}: ${losses} with data loss, ${formatCount(wrong, "wrong result")} and ${crashes} ${crashes === 1 ? "crash" : "crashes"}${unmeasuredCount ? `; ${formatCount(unmeasuredCount, "case")} not measured` : ""}`;
    const column = createElement(
      "div.column",
      createElement("span.total", measured ? losses + wrong + crashes : "?"),
      setAttributes(createElement("span.crashes"), { "--share": crashes / maxBugCount }),
      setAttributes(createElement("span.wrong"), { "--share": wrong / maxBugCount }),
      setAttributes(createElement("span.losses"), { "--share": losses / maxBugCount }),
    );
    return setAttributes(createElement("td", column), { "aria-label": description });
  });
  const chartLegend = createElement(
    "div.chart-key",
    createElement("span", createElement("span.losses"), "Data loss"),
    createElement("span", createElement("span.wrong"), "Wrong results"),
    createElement("span", createElement("span.crashes"), "Crashes"),
  );
  return createElement(
    "tr.chart",
    setAttributes(
      createElement(
        "th",
        createElement("strong", "Known bugs per release"),
        createElement("p", "Counts only Casebook’s cases, so it is no ranking of releases."),
        chartLegend,
      ),
      { scope: "row" },
    ),
    bars,
  );
}

/** @type {(engine: Engine, cases: Case[]) => HTMLElement} */
function renderMatrixTable(engine, cases) {
  const patches = getPatchLabels(engine);
  const lines = getReleaseLineRanges(engine);
  const lineStartIndexes = new Set(lines.map(({ first }) => first));
  /** @type {(index: number) => string} */
  const getBorderClass = (index) => (lineStartIndexes.has(index) ? ".edge" : "");
  /** @param {Case} testCase */
  function renderRow(testCase) {
    const cells = getCellRanges(testCase).map(({ first, last, cell, description }) =>
      setAttributes(
        createElement(
          `td.${getCellClasses(cell)}${getBorderClass(first)}`,
          getCellStyle(cell).sign,
        ),
        {
          colspan: last - first + 1,
          "aria-label": description,
        },
      ),
    );
    return createElement(
      "tr",
      setAttributes(createElement("th", renderDataLossLabel(testCase), renderCaseLink(testCase)), {
        scope: "row",
        "data-tip": testCase.title,
      }),
      cells,
    );
  }
  const body = createElement("tbody");
  const table = createElement(
    "table.matrix",
    createElement(
      "colgroup",
      createElement("col"),
      engine.releases.map(() => createElement("col.release")),
    ),
    createElement(
      "thead",
      renderChartRow(engine, cases),
      createElement(
        "tr.lines",
        setAttributes(createElement("th", "Case"), { rowspan: 2, scope: "col" }),
        lines.map(({ first, last }) =>
          setAttributes(createElement("th.edge", engine.lines[first]), {
            colspan: last - first + 1,
            scope: "colgroup",
          }),
        ),
      ),
      createElement(
        "tr.patches",
        patches.map((name, index) =>
          setAttributes(createElement(`th${getBorderClass(index)}`, name), {
            scope: "col",
            "aria-label": engine.releases[index],
          }),
        ),
      ),
    ),
    body,
  );
  const maxLabelLength = Math.max(...patches.map((name) => name.length));
  setAttributes(table, {
    "--columns": patches.length,
    "--letters": maxLabelLength,
    "aria-label": `${engine.title}: cases by releases`,
  });
  const frame = createElement(
    "div.card.matrix-frame",
    table,
    renderInBatches(body, cases, renderRow),
  );
  // If the table overflows, scroll to the newest releases.
  requestAnimationFrame(() => (frame.scrollLeft = frame.scrollWidth));
  return makeFocusable(frame);
}

const getAffectedBounds = memoizeByCase((testCase) => [
  getLatestCells(testCase).findLastIndex(isAffected),
  getLatestCells(testCase).findIndex(isAffected),
]);

/** @param {URLSearchParams} query */
export const renderMatrixView = (query) =>
  renderEngineView("matrix", "Which release has which bug", query, (engine) => {
    // Within a severity, the bugs that reach the newest releases come first.
    const cases = getReleaseCases(engine).sort(
      (left, right) =>
        compareSeverity(left, right) ||
        getAffectedBounds(right)[0] - getAffectedBounds(left)[0] ||
        getAffectedBounds(right)[1] - getAffectedBounds(left)[1],
    );
    return renderFilteredCases(cases, ["kind", "tag", "affects"], query, (matchingCases) => [
      renderLegend(),
      renderMatrixTable(engine, matchingCases),
    ]);
  });
