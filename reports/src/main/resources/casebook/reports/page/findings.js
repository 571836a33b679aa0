// Renders the findings of `diff` and `check`, grouped by change or outcome.
import { renderInBatches } from "./batches.js";
import { renderRewrite } from "./diff.js";
import {
  createButton,
  createElement,
  createLink,
  createSection,
  createSelect,
  expandOnPrint,
  setAttributes,
  setChildren,
} from "./dom.js";
import { capitalize, formatSettings } from "./format.js";
import { formatCell, renderBadge, renderCaseName, renderSeverity } from "./labels.js";
import { casesById, compareSeverity, data, getEngine, isNotRun } from "./model.js";
import { renderInvalidCases } from "./overview.js";
import { renderReleaseBar } from "./releases.js";
import { buildCaseUrl, saveQueryToHistory } from "./routes.js";

/** Group styles, keyed by change for `diff` and by outcome for `check`. */
const GROUPS =
  /** @type {Record<string, {tone: string, meaning: string, label?: string, collapsed?: boolean}>} */ ({
    "brought-in": { tone: "bad", meaning: "Right before, and wrong after." },
    "new-with-the-feature": { tone: "bad", meaning: "The feature is new, and has the bug." },
    present: { tone: "bad", meaning: "The target has the bug; the source was not measured." },
    "still-there": { tone: "warn", meaning: "Both releases have the bug." },
    "behaves-differently": {
      tone: "warn",
      meaning:
        "One of the two gives neither the symptom nor the right answer, which is never a fix.",
    },
    fixed: { tone: "good", meaning: "Wrong before, and right after." },
    unmeasured: {
      tone: "plain",
      meaning: "Not measured on one of the two, so nothing is known.",
      collapsed: true,
    },
    unaffected: {
      tone: "plain",
      meaning: "Right on the target and not wrong before, or not runnable on the target.",
      collapsed: true,
    },
    symptom: { tone: "bad", label: "bugs found", meaning: "This build shows the symptom." },
    other: {
      tone: "warn",
      label: "something else",
      meaning: "Neither the symptom nor the right answer.",
    },
    "could-not-run": {
      tone: "warn",
      label: "could not run",
      meaning: "Nothing is known of these.",
    },
    correct: {
      tone: "good",
      label: "right answer",
      meaning: "This build does not have these bugs.",
      collapsed: true,
    },
    unsupported: {
      tone: "plain",
      label: "lacks the feature",
      meaning: "This build cannot run these scripts.",
      collapsed: true,
    },
  });

/** @type {(finding: Finding) => Case} */
const getFindingCase = (finding) => /** @type {Case} */ (casesById.get(finding.id));

/** @type {(testCase: Case, name: string, outcome: Outcome) => Child} */
function renderWorkaround({ texts }, name, outcome) {
  if (isNotRun(outcome))
    return renderBadge({ tone: "plain", sign: "?", text: `${name} was not measured` });
  if (outcome !== "correct")
    return renderBadge({ tone: "plain", sign: "✕", text: `${name} does not help` });
  const variation = texts?.variations.find((candidate) => candidate.name === name);
  return [
    renderBadge({ tone: "good", sign: "✓", text: `workaround ${variation?.advice ?? name}` }),
    texts && variation && renderRewrite(texts, variation.diff),
  ];
}

/** @type {(finding: Finding, versions: string[]) => HTMLElement} */
function renderFindingRow(finding, versions) {
  const { change, from, to, requiredSettings, laterFixes } = finding;
  const testCase = getFindingCase(finding);
  const showsBothOutcomes = change === "behaves-differently" || change === "unmeasured";
  const isOnTarget = to?.outcome === "symptom";
  const notes = [
    Object.keys(requiredSettings).length > 0 &&
      createElement(
        "div",
        change === "fixed" && isOnTarget ? "Remains on the target, but only with " : "Only with ",
        createElement("code", formatSettings(requiredSettings)),
      ),
    isOnTarget &&
      laterFixes.length > 0 &&
      createElement("div", `Fixed in ${laterFixes.join(", ")}`),
    showsBothOutcomes
      ? [
          createElement("div", `Before: ${formatCell(from)}`),
          createElement("div", `After: ${formatCell(to && { ...to, workarounds: {} })}`),
        ]
      : to?.detail && createElement("div", to.detail),
    Object.entries(to?.workarounds ?? {}).map(([name, outcome]) =>
      renderWorkaround(testCase, name, outcome),
    ),
  ];
  return createElement(
    "li",
    createElement("div", renderCaseName(testCase), createElement("div.notes.small", notes)),
    createElement("div.about.small", renderSeverity(testCase)),
    renderReleaseBar(
      testCase,
      versions.map((version) => getEngine(testCase).releases.indexOf(version)),
    ),
  );
}

/**
 * Links the data-loss bugs of the target, whose rows may be in any group.
 * @param {Finding[]} findings
 */
function renderDataLossAlarm(findings) {
  const cases = findings
    .filter(
      ({ id, change, to }) => casesById.has(id) && to?.outcome === "symptom" && change !== "fixed",
    )
    .map(getFindingCase)
    .filter(({ severity }) => severity === "data-loss");
  const items = cases.map(({ id, title }) =>
    createElement("li", createLink(buildCaseUrl(id), title)),
  );
  return (
    cases.length > 0 &&
    createElement(
      "div.alarm.bad.data-loss-alarm",
      createElement("strong", "Data loss on the target"),
      createElement("ul.related", items),
    )
  );
}

/**
 * Renders a summary tile per group, then each group's cases by descending severity.
 * @param {Finding[]} findings
 * @param {string[]} versions the source and target versions for `diff`; empty for `check`
 */
function renderGroups(findings, versions) {
  const alwaysVisibleKeys = versions.length ? ["brought-in", "still-there", "fixed"] : ["symptom"];
  const groups = Object.entries(GROUPS).map(([key, { tone, meaning, label, collapsed }]) => {
    const groupFindings = findings
      .filter(({ id, change, to }) => casesById.has(id) && (change ?? to?.outcome) === key)
      .sort((left, right) => compareSeverity(getFindingCase(left), getFindingCase(right)));
    const text = label ?? data.changeLabels[key];
    const list = createElement("ul.cases.findings");
    const card = createElement("div.card");
    const expandGroup = () =>
      setChildren(
        card,
        list,
        renderInBatches(list, groupFindings, (finding) => renderFindingRow(finding, versions), 12),
      );
    if (collapsed)
      setChildren(
        card,
        expandOnPrint(
          createElement(
            "div.more",
            createButton(`Show ${groupFindings.length}`, () =>
              expandGroup().querySelector("a")?.focus(),
            ),
          ),
          expandGroup,
        ),
      );
    else expandGroup();
    const section = setAttributes(
      createSection(
        [
          capitalize(text),
          createElement("span.number", groupFindings.length),
          createElement("span.aside", meaning),
        ],
        card,
      ),
      { "data-group": key, tabindex: -1 },
    );
    const dataLossCount = groupFindings.filter(
      (finding) => getFindingCase(finding).severity === "data-loss",
    ).length;
    const content = [
      createElement("strong", groupFindings.length),
      text,
      !collapsed &&
        dataLossCount > 0 &&
        createElement("span.small", `${dataLossCount} with data loss`),
    ];
    const tile = groupFindings.length
      ? createButton(
          content,
          () => (section.focus({ preventScroll: true }), section.scrollIntoView()),
        )
      : createElement("div", content);
    setAttributes(tile, { class: `tile ${groupFindings.length ? tone : "plain"}` });
    return {
      tile: (groupFindings.length > 0 || alwaysVisibleKeys.includes(key)) && tile,
      section: groupFindings.length > 0 && section,
    };
  });
  return [
    createElement(
      "div.tiles",
      groups.map(({ tile }) => tile),
    ),
    renderDataLossAlarm(findings),
    groups.map(({ section }) => section),
  ];
}

/**
 * Renders the groups with a severity filter, stored in the `kind` parameter of `query`.
 * @type {(findings: Finding[], versions: string[], query: URLSearchParams) => Child}
 */
export function renderFindingGroups(findings, versions, query) {
  const groups = createElement("div");
  const options = Object.entries(data.severityLabels).map(([value, label]) => [
    value,
    capitalize(label),
  ]);
  const getSeverity = () => options.find(([value]) => value === query.get("kind"))?.[0] ?? "";
  function updateGroups() {
    const severity = getSeverity();
    const visibleFindings = findings.filter(
      ({ id }) => !severity || casesById.get(id)?.severity === severity,
    );
    setChildren(groups, renderGroups(visibleFindings, versions));
  }
  const filter = createSelect("Severity", [["", "Any"], ...options], getSeverity(), (value) => {
    query.set("kind", value);
    saveQueryToHistory(query, true);
    updateGroups();
  });
  updateGroups();
  return [createElement("div.filters.severity", filter), groups];
}

/** @type {(findings: Findings, query: URLSearchParams) => Child} */
export const renderFindingsView = ({ from, to, facts, cases, invalid }, query) => [
  createElement("h1", from ? `From ${from} to ${to}` : `Checked ${to}`),
  createElement(
    "dl.facts",
    Object.entries(facts).map(([label, text]) => [
      createElement("dt", label),
      createElement("dd", text),
    ]),
  ),
  renderFindingGroups(
    cases,
    from ? [from, to].map((release) => release.slice(release.indexOf(":") + 1)) : [],
    query,
  ),
  renderInvalidCases(invalid),
];
