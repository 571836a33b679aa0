// Renders a case's outcomes by release: a compact bar for lists, and a strip for the case view.
import { createElement, setAttributes } from "./dom.js";
import { capitalize, formatTimestamp } from "./format.js";
import { OUTCOMES, formatCell, renderSign } from "./labels.js";
import {
  data,
  formatMatchingReleases,
  formatRange,
  getEngine,
  getLatestCells,
  groupAdjacentIndexes,
  isAffected,
  memoizeByCase,
} from "./model.js";

/** @type {(cell: Cell | undefined) => (typeof OUTCOMES)[Outcome]} */
export const getCellStyle = (cell) => OUTCOMES[cell?.outcome ?? "unmeasured"];

/** @type {(cell: SourcedCell | undefined) => string} */
export const getCellClasses = (cell) =>
  `cell.${getCellStyle(cell).tone}${cell && cell.source !== "recorded" ? ".fresh" : ""}`;

/** @type {(testCase: Case, cell: SourcedCell | undefined) => string} */
function describeCell(testCase, cell) {
  if (!cell) return formatCell(cell);
  if (cell.source === "recorded") return `${formatCell(cell)} (recorded earlier)`;
  const [command, at] =
    cell.source === "verified"
      ? ["verify", testCase.result?.at]
      : ["matrix", data.matrix?.startedAt];
  return `${formatCell(cell)} (measured by ${command}, ${formatTimestamp(at ?? "")})`;
}

/**
 * Returns each version without its release-line prefix: "10" for 3.5.10.
 * @type {(engine: Engine) => string[]}
 */
export const getPatchLabels = (engine) =>
  engine.releases.map((version, index) => version.slice(engine.lines[index].length + 1) || version);

/** @type {(engine: Engine) => {first: number, last: number}[]} */
export const getReleaseLineRanges = (engine) =>
  groupAdjacentIndexes(engine.lines.length, (index) => engine.lines[index]);

/** Returns the cells of a case as ranges, merging equal adjacent cells within a release line. */
export const getCellRanges = memoizeByCase((testCase) => {
  const engine = getEngine(testCase);
  const cells = getLatestCells(testCase);
  const descriptions = new Map(
    Array.from(new Set(cells), (cell) => [cell, describeCell(testCase, cell)]),
  );
  return groupAdjacentIndexes(
    cells.length,
    (index) => engine.lines[index] + descriptions.get(cells[index]),
  ).map((cellRange) => {
    const cell = cells[cellRange.first];
    return {
      ...cellRange,
      cell,
      description: `${formatRange(engine.releases, cellRange)}: ${descriptions.get(cell)}`,
    };
  });
});

export function renderLegend() {
  /** @type {(classes: string, sign: string, text: string) => HTMLElement} */
  const renderEntry = (classes, sign, text) =>
    createElement("li", createElement(`span.${classes}`, renderSign(sign)), capitalize(text));
  const { symptom, correct, other, unsupported } = OUTCOMES;
  return createElement(
    "div.legend",
    createElement(
      "ul",
      [symptom, correct, other, unsupported].map(({ tone, sign, text }) =>
        renderEntry(`cell.${tone}`, sign, text),
      ),
    ),
    createElement(
      "ul",
      renderEntry("cell.bad.fresh", symptom.sign, "measured here"),
      renderEntry("cell.bad", symptom.sign, "recorded earlier"),
      renderEntry("cell.none", "", "never measured"),
    ),
  );
}

/**
 * @param {Case} testCase
 * @param {number[]} [markedIndexes] the indexes of the releases that get a marker
 */
export function renderReleaseBar(testCase, markedIndexes = []) {
  if (testCase.kind === "code")
    return createElement("div.reach.faint.small", "A mistake in code, not in a release");
  const cells = getLatestCells(testCase);
  const affectedReleases = formatMatchingReleases(testCase, isAffected);
  const segments = groupAdjacentIndexes(cells.length, (index) => cells[index]?.outcome).map(
    ({ first, last }) =>
      setAttributes(createElement(`span.${getCellStyle(cells[first]).tone}`), {
        "--share": last - first + 1,
      }),
  );
  const text =
    affectedReleases || (cells.some(Boolean) ? "On no measured release" : "Not measured");
  const markers = markedIndexes
    .filter((releaseIndex) => releaseIndex >= 0)
    .map((releaseIndex) =>
      setAttributes(createElement("i.pin"), { "--share": (releaseIndex + 0.5) / cells.length }),
    );
  return createElement(
    "div.reach",
    createElement("div.bar", segments, markers),
    setAttributes(createElement("div.faint.small", text), { "data-tip": text }),
  );
}

/** @param {Case} testCase */
export function renderReleaseStrip(testCase) {
  const engine = getEngine(testCase);
  /** @param {ReturnType<typeof getCellRanges>[number]} cellRange */
  const renderRange = ({ first, last, cell, description }) => {
    const range = createElement(
      "span",
      engine.releases[first],
      last > first && createElement("div", `– ${engine.releases[last]}`),
    );
    return setAttributes(
      createElement(`div.${getCellClasses(cell)}`, renderSign(getCellStyle(cell).sign), range),
      {
        role: "img",
        "aria-label": description,
      },
    );
  };
  const columns = getReleaseLineRanges(engine).map((line) => {
    const cellRanges = getCellRanges(testCase).filter(
      ({ first }) => first >= line.first && first <= line.last,
    );
    return createElement(
      "div.release-line",
      createElement("div.line-name", engine.lines[line.first]),
      cellRanges.map(renderRange),
    );
  });
  return createElement("div.strip", columns);
}
