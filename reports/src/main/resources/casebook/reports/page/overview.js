// Renders the overview: a summary banner, notices and the list of all cases.
import { renderInBatches } from "./batches.js";
import { createElement, createLink, createSection, joinChildren } from "./dom.js";
import { renderFilteredCases } from "./filters.js";
import { capitalize, formatCount, formatDuration, formatTimestamp } from "./format.js";
import {
  VERDICTS,
  describeReturnedBug,
  formatCell,
  renderBadge,
  renderCaseLink,
  renderCaseName,
  renderDataLossLabel,
  renderSeverity,
  renderSign,
  renderVerdictIcon,
} from "./labels.js";
import { compareSeverity, data, getEngine, getVerdict, hasFailingVerdict } from "./model.js";
import { renderReleaseBar } from "./releases.js";
import { buildRouteUrl } from "./routes.js";

const INITIAL_NOTICE_COUNT = 6;

/** @type {(Verdict | "unverified")[]} */
const VERDICT_ORDER = [...data.verdicts, "unverified"];

/** @type {(testCase: Case) => number} */
const getAttentionRank = (testCase) =>
  hasFailingVerdict(testCase) ? 0 : getVerdict(testCase) === "could-not-run" ? 1 : 2;

const sortedCases = data.cases.toSorted(
  (left, right) =>
    getAttentionRank(left) - getAttentionRank(right) ||
    compareSeverity(left, right) ||
    VERDICT_ORDER.indexOf(getVerdict(left)) - VERDICT_ORDER.indexOf(getVerdict(right)) ||
    data.engines.indexOf(getEngine(left)) - data.engines.indexOf(getEngine(right)),
);

const contradictedCases = sortedCases.filter((testCase) => testCase.cells.contradictions.length);

const returnedBugCases = sortedCases
  .filter(({ cells }) => cells.returned.length)
  .sort(compareSeverity);

const flakyMatrixCases = sortedCases.filter(({ cells }) => cells.flakyVersions.length);

const casesEditedSinceFailure = sortedCases.filter(({ past }) => past.editedSinceFailure);

/** @type {(verdict: string) => Case[]} */
const getCasesWithVerdict = (verdict) =>
  sortedCases.filter((testCase) => getVerdict(testCase) === verdict);

/** Returns [tone, sign, text] for the highest-priority status that applies. */
function getHeadline() {
  const failingCount = sortedCases.filter(hasFailingVerdict).length;
  const invalidCount = data.invalid.length;
  const notRunCount = getCasesWithVerdict("could-not-run").length;
  const confirmedCount = getCasesWithVerdict("confirmed").length;
  if (returnedBugCases.length)
    return [
      "bad",
      "✕",
      `${formatCount(returnedBugCases.length, "fixed bug")} returned in a new release`,
    ];
  if (failingCount)
    return [
      "bad",
      "✕",
      `${formatCount(failingCount, "case")} disagree${failingCount === 1 ? "s" : ""}`,
    ];
  if (contradictedCases.length)
    return [
      "bad",
      "✕",
      `The matrix contradicts ${formatCount(contradictedCases.length, "record")}`,
    ];
  if (flakyMatrixCases.length)
    return ["bad", "↯", `${formatCount(flakyMatrixCases.length, "case")} flaky in the matrix`];
  if (invalidCount) return ["bad", "✕", formatCount(invalidCount, "invalid case")];
  if (casesEditedSinceFailure.length)
    return [
      "warn",
      "!",
      `${formatCount(casesEditedSinceFailure.length, "failing case")} not verified since an edit`,
    ];
  if (notRunCount) return ["warn", "!", `${formatCount(notRunCount, "case")} could not run`];
  if (data.matrix?.notRun)
    return ["warn", "!", `${formatCount(data.matrix.notRun, "run")} of the matrix could not run`];
  if (!confirmedCount) return ["plain", "–", "No case has been verified here"];
  return [
    "good",
    "✓",
    `${confirmedCount > 1 && confirmedCount === sortedCases.length ? "All " : ""}${formatCount(confirmedCount, "case")} confirmed`,
  ];
}

function renderSummaryBanner() {
  const [tone, sign, text] = getHeadline();
  const lastRunCases = sortedCases.filter((testCase) => testCase.result?.inLast);
  const runCount = lastRunCases.flatMap((testCase) => testCase.result?.runs ?? []).length;
  const presentVerdicts = VERDICT_ORDER.filter((verdict) => getCasesWithVerdict(verdict).length);
  return createElement(
    "div.hero",
    createElement(`div.emblem.${tone}`, renderSign(sign)),
    createElement(
      "div",
      createElement("h1", text),
      data.last &&
        createElement(
          "p.faint",
          `Last verified ${formatTimestamp(data.last.startedAt)}: ${formatCount(lastRunCases.length, "case")}, ${formatCount(runCount, "run")} in ${formatDuration(data.last.millis)}`,
        ),
      data.partialRun && createElement("p.partial", data.partialRun),
      data.matrix &&
        createElement(
          "p.faint",
          `Last matrix ${formatTimestamp(data.matrix.startedAt)}: ${formatCount(data.matrix.runs, "run")}`,
        ),
    ),
    presentVerdicts.length > 1 &&
      createElement(
        "div.counts",
        presentVerdicts.map((verdict) =>
          createLink(
            buildRouteUrl("", { verdict }),
            renderBadge(VERDICTS[verdict], getCasesWithVerdict(verdict).length),
          ),
        ),
      ),
  );
}

/** @type {(badge: Child, title: Child, text: Child) => HTMLElement} */
const renderNotice = (badge, title, text) =>
  createElement(
    "li",
    createElement("div", badge),
    createElement("div", title, createElement("div.faint.small.clamp", text)),
  );

/** @type {(heading: string, renderNoticeSection: (() => HTMLElement)[]) => Child} */
function renderNoticeSection(heading, items) {
  const list = createElement("ul.notices");
  return (
    items.length > 0 &&
    createSection(
      [heading, createElement("span.number", items.length)],
      createElement(
        "div.card",
        list,
        renderInBatches(list, items, (render) => render(), INITIAL_NOTICE_COUNT),
      ),
    )
  );
}

/** @type {(testCase: Case) => () => HTMLElement} */
const createVerdictNotice = (testCase) => () => {
  const { result, past } = testCase;
  return renderNotice(
    renderBadge(VERDICTS[getVerdict(testCase)]),
    renderCaseLink(testCase),
    joinChildren([
      renderDataLossLabel(testCase),
      past.before && past.before !== result?.verdict && createElement("strong", "New"),
      past.failingSinceEdit && createElement("strong", "Broke after an edit to the case"),
      capitalize(result?.reason ?? ""),
      past.failingSince &&
        past.failingSince !== result?.at &&
        `failing since ${formatTimestamp(past.failingSince)}`,
      result && !result.inLast && `as of ${formatTimestamp(result.at)}`,
    ]),
  );
};

/** @type {(testCase: Case) => () => HTMLElement} */
const createReturnedBugNotice = (testCase) => () =>
  renderNotice(
    renderBadge({ text: "returned", tone: "bad", sign: "✕" }),
    renderCaseLink(testCase),
    joinChildren([renderDataLossLabel(testCase), describeReturnedBug(testCase)]),
  );

/** @type {(testCase: Case) => () => HTMLElement} */
const createFlakyCellNotice = (testCase) => () =>
  renderNotice(
    renderBadge(VERDICTS.flaky),
    renderCaseLink(testCase),
    `The outcome varies on ${testCase.cells.flakyVersions.join(", ")}`,
  );

/** @type {(testCase: Case) => () => HTMLElement} */
const createEditNotice = (testCase) => () =>
  renderNotice(
    renderBadge({ text: "edited", tone: "warn", sign: "!" }),
    renderCaseLink(testCase),
    "It disagreed, and has not been verified since it was edited",
  );

/** @type {(invalid: InvalidCase[]) => (() => HTMLElement)[]} */
const createInvalidCaseNotices = (invalid) =>
  invalid.map(
    ({ id, message }) =>
      () =>
        renderNotice(
          renderBadge({ text: "invalid", tone: "bad", sign: "✕" }),
          createElement("span.title", id),
          message,
        ),
  );

/** @type {(invalid: InvalidCase[]) => Child} */
export const renderInvalidCases = (invalid) =>
  renderNoticeSection("Invalid cases", createInvalidCaseNotices(invalid));

/** @type {(testCase: Case) => () => HTMLElement} */
const createContradictionNotice = (testCase) => () =>
  renderNotice(
    renderBadge({ text: "record differs", tone: "bad", sign: "≠" }),
    renderCaseLink(testCase),
    joinChildren(
      testCase.cells.contradictions.map(
        ({ version, recorded, now }) =>
          `${version} is recorded as “${formatCell(recorded)}”, and now gives “${formatCell(now)}”`,
      ),
    ),
  );

/** @type {(testCase: Case) => () => HTMLElement} */
const createChangeNotice = (testCase) => () =>
  renderNotice(
    renderBadge(VERDICTS[getVerdict(testCase)]),
    renderCaseLink(testCase),
    `Was ${VERDICTS[testCase.past.before ?? "unverified"].text}`,
  );

/** @param {Case} testCase */
const renderCaseRow = (testCase) =>
  createElement(
    "li",
    renderVerdictIcon(getVerdict(testCase)),
    renderCaseName(testCase),
    createElement("div.about.small", getEngine(testCase).title, renderSeverity(testCase)),
    renderReleaseBar(testCase),
  );

/** @param {URLSearchParams} query */
export function renderOverview(query) {
  const changedCases = sortedCases.filter(
    ({ past, result }) => past.before && past.before !== result?.verdict,
  );
  // If the URL has a filter, hide the notices so that the list is visible without scrolling.
  const isFiltered = [...query.values()].some(Boolean);
  const noticeSections = createElement("div", [
    renderNoticeSection("Needs attention", [
      ...returnedBugCases.map(createReturnedBugNotice),
      ...sortedCases.filter(hasFailingVerdict).map(createVerdictNotice),
      ...contradictedCases.map(createContradictionNotice),
      ...flakyMatrixCases.map(createFlakyCellNotice),
      ...createInvalidCaseNotices(data.invalid),
      ...casesEditedSinceFailure.map(createEditNotice),
      ...getCasesWithVerdict("could-not-run").map(createVerdictNotice),
    ]),
    renderNoticeSection("Changed since the run before", changedCases.map(createChangeNotice)),
  ]);
  noticeSections.hidden = isFiltered;
  return [
    renderSummaryBanner(),
    noticeSections,
    createSection(
      "Cases",
      renderFilteredCases(
        sortedCases,
        ["engine", "kind", "tag", "affects", "verdict"],
        query,
        (cases) => {
          const list = createElement("ul.cases");
          return createElement("div.card", list, renderInBatches(list, cases, renderCaseRow));
        },
        () => (noticeSections.hidden = false),
      ),
    ),
  ];
}
