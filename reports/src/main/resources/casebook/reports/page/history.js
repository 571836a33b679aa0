// Renders the history view: verdicts and durations of recent verifications.
import { renderInBatches } from "./batches.js";
import { createElement, createSection, createTable, joinChildren, setAttributes } from "./dom.js";
import { formatCount, formatDuration, formatTimestamp } from "./format.js";
import {
  VERDICTS,
  renderBadge,
  renderCaseName,
  renderDataLossLabel,
  renderSign,
  renderVerdictIcon,
} from "./labels.js";
import { data, getVerdict } from "./model.js";

/**
 * Renders one bar per verification of a case. The height is proportional to the duration, and a
 * sign marks every verdict except "confirmed".
 * @param {Case} testCase
 */
export function renderHistoryChart({ past: { points } }) {
  const maxMillis = Math.max(1, ...points.map(([, , millis]) => millis));
  const bars = points.map(([verification, verdict, millis]) => {
    const { tone, sign, text } = VERDICTS[data.verdicts[verdict]];
    const description = `${formatTimestamp(data.verifications[verification].startedAt)}: ${text}, ${formatDuration(millis)}`;
    return setAttributes(createElement(`span.point.${tone}`, tone !== "good" && renderSign(sign)), {
      "--share": millis / maxMillis,
      role: "img",
      "aria-label": description,
    });
  });
  return createElement("div.trail", bars);
}

/** @type {(testCase: Case) => number} */
const getLatestDurationMillis = (testCase) => testCase.past.points.at(-1)?.[2] ?? 0;

/** @type {(heading: string, subtitle: string, cases: Case[], initialCount?: number) => Child} */
function renderHistorySection(heading, subtitle, cases, initialCount) {
  /** @param {Case} testCase */
  const renderRow = (testCase) => {
    const { failingSince } = testCase.past;
    const remark = joinChildren([
      renderDataLossLabel(testCase),
      formatDuration(getLatestDurationMillis(testCase)),
      failingSince && `first failed ${formatTimestamp(failingSince)}`,
      testCase.past.failingSinceEdit && "after an edit",
    ]);
    return createElement(
      "li",
      renderVerdictIcon(getVerdict(testCase)),
      renderCaseName(testCase),
      createElement("div.about.small.faint", createElement("span", remark)),
      renderHistoryChart(testCase),
    );
  };
  const list = createElement("ul.cases.trails");
  return (
    cases.length > 0 &&
    createSection(
      [heading, createElement("span.number", cases.length), createElement("span.aside", subtitle)],
      createElement("div.card", list, renderInBatches(list, cases, renderRow, initialCount)),
    )
  );
}

function renderVerificationTable() {
  const maxMillis = Math.max(1, ...data.verifications.map(({ millis }) => millis));
  /** @param {Verification} verification */
  const renderRow = ({ startedAt, millis, counts }) =>
    createElement(
      "tr",
      createElement("td", formatTimestamp(startedAt)),
      createElement(
        "td",
        createElement(
          "div.counts",
          data.verdicts.map(
            (verdict) => !!counts[verdict] && renderBadge(VERDICTS[verdict], counts[verdict]),
          ),
        ),
      ),
      createElement(
        "td.took",
        createElement(
          "div",
          setAttributes(createElement("span.meter"), { "--share": millis / maxMillis }),
          formatDuration(millis),
        ),
      ),
    );
  const body = createElement("tbody");
  const table = createTable(["Started", "Verdicts", "Time"], body);
  table.append(renderInBatches(body, data.verifications.toReversed(), renderRow, 8));
  return table;
}

export function renderHistoryView() {
  const cases = data.cases
    .filter(({ past }) => past.points.length)
    .sort((left, right) => getLatestDurationMillis(right) - getLatestDurationMillis(left));
  const failingCases = cases
    .filter(({ past }) => past.failingSince)
    .sort((left, right) =>
      (right.past.failingSince ?? "").localeCompare(left.past.failingSince ?? ""),
    );
  const flakyCases = cases.filter(({ past }) => past.flaky);
  if (!data.verifications.length)
    return [
      createElement("h1", "History"),
      createElement("p.card.empty", "No case has been verified here yet."),
    ];
  return [
    createElement("h1", "History"),
    createElement(
      "p.faint",
      `${formatCount(data.verifications.length, "verification")}, with ${formatCount(failingCases.length, "failing case")} and ${formatCount(flakyCases.length, "flaky case")}.`,
    ),
    renderHistorySection("Failing", "The newest first failure on top.", failingCases, 8),
    renderHistorySection(
      "Flaky",
      "Found flaky, or failed and recovered with no edit to the case.",
      flakyCases,
      8,
    ),
    createSection("Verifications", renderVerificationTable()),
    renderHistorySection(
      "Each case",
      "The slowest on top. A bar is a verification, and its height the time taken.",
      cases,
    ),
  ];
}
