// The embedded report data, and queries on it.

/** @type {PageData} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const casesById = new Map(data.cases.map((testCase) => [testCase.id, testCase]));

/** The engines that have release cases. */
export const enginesWithReleases = data.engines.filter((engine) => engine.releases.length);

/** @type {(testCase: Case) => Engine} */
export const getEngine = (testCase) =>
  /** @type {Engine} */ (data.engines.find((engine) => engine.name === testCase.engine));

/** @type {(engine: Engine) => Case[]} */
export const getReleaseCases = (engine) =>
  data.cases.filter((testCase) => testCase.engine === engine.name && testCase.kind === "release");

/** @type {(testCase: Case) => Verdict | "unverified"} */
export const getVerdict = (testCase) => testCase.result?.verdict ?? "unverified";

/** @type {(testCase: Case) => boolean} */
export const hasFailingVerdict = (testCase) =>
  !["confirmed", "could-not-run", "unverified"].includes(getVerdict(testCase));

const SEVERITY_ORDER = Object.keys(data.severityLabels);

/** @type {(left: Case, right: Case) => number} */
export const compareSeverity = (left, right) =>
  SEVERITY_ORDER.indexOf(left.severity) - SEVERITY_ORDER.indexOf(right.severity);

/**
 * The settings of a case that are not the defaults of the release at `releaseIndex`.
 * @type {(testCase: Case, releaseIndex: number) => Record<string, string>}
 */
export const findRequiredSettings = ({ conf, defaultOn }, releaseIndex) =>
  Object.fromEntries(
    Object.entries(conf).filter(
      ([key]) => !(Object.hasOwn(defaultOn, key) && defaultOn[key].includes(releaseIndex)),
    ),
  );

/**
 * Returns one cell per release of the engine. Later `sources` override earlier ones, except that
 * a "could-not-run" outcome never overrides a cell.
 * @param {Case} testCase
 * @param {SourcedCell["source"][]} sources
 */
function mergeCells(testCase, sources) {
  /** @type {(SourcedCell | undefined)[]} */
  const cells = new Array(getEngine(testCase).releases.length).fill(undefined);
  for (const source of sources) {
    for (const [first, last, outcome, detail, workarounds] of testCase.cells[source]) {
      const cell = { outcome, detail, workarounds, source };
      for (let index = first; index <= last; index++) {
        const previousCell = cells[index];
        // `verify` runs workarounds as separate sides, so its cells have no workaround outcomes.
        if (source === "verified" && previousCell?.outcome === outcome)
          cells[index] = { ...previousCell, source };
        else if (outcome !== "could-not-run" || !previousCell) cells[index] = cell;
      }
    }
  }
  return cells;
}

/**
 * Returns the measured sources, oldest first. The order is per case, because the last verification
 * may have excluded the case.
 * @type {(testCase: Case) => SourcedCell["source"][]}
 */
const getMeasurementSources = (testCase) =>
  (data.matrix?.startedAt ?? "") < (testCase.result?.at ?? "")
    ? ["surveyed", "verified"]
    : ["verified", "surveyed"];

/**
 * Caches the result of `compute` for each case.
 * @template T
 * @param {(testCase: Case) => T} compute
 * @returns {(testCase: Case) => T}
 */
export function memoizeByCase(compute) {
  const cache = new Map();
  return (testCase) => cache.get(testCase) ?? cache.set(testCase, compute(testCase)).get(testCase);
}

/** Returns the most recent cell for each release. */
export const getLatestCells = memoizeByCase((testCase) =>
  mergeCells(testCase, ["recorded", ...getMeasurementSources(testCase)]),
);

/** Returns cells with the precedence of `casebook diff`: the record, otherwise a measurement. */
export const getRecordFirstCells = memoizeByCase((testCase) =>
  mergeCells(testCase, [...getMeasurementSources(testCase), "recorded"]),
);

/**
 * Splits the indexes below `length` into inclusive ranges on which `getKey` is constant.
 * @param {number} length
 * @param {(index: number) => unknown} getKey
 */
export function groupAdjacentIndexes(length, getKey) {
  /** @type {{first: number, last: number}[]} */
  const ranges = [];
  for (let index = 0; index < length; index++) {
    if (index && getKey(index) === getKey(index - 1)) ranges[ranges.length - 1].last = index;
    else ranges.push({ first: index, last: index });
  }
  return ranges;
}

/** @type {(names: string[], range: {first: number, last: number}) => string} */
export const formatRange = (names, { first, last }) =>
  first === last ? names[first] : `${names[first]}–${names[last]}`;

/**
 * Formats the releases whose cell satisfies `predicate`, such as "2.0.0–2.2.1, 2.3.0".
 * @param {Case} testCase
 * @param {(cell: SourcedCell | undefined, releaseIndex: number) => boolean} predicate
 */
export function formatMatchingReleases(testCase, predicate) {
  const matches = getLatestCells(testCase).map(predicate);
  return groupAdjacentIndexes(matches.length, (index) => matches[index])
    .filter(({ first }) => matches[first])
    .map((range) => formatRange(getEngine(testCase).releases, range))
    .join(", ");
}

/** @type {(outcome: Outcome | undefined) => boolean} */
export const isNotRun = (outcome) => outcome === "could-not-run" || outcome === "unsupported";

/** @type {(cell: Cell | undefined) => boolean} */
export const isAffected = (cell) => cell?.outcome === "symptom";
