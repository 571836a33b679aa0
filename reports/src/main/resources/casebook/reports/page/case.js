// Renders the case view: symptom, affected releases, reproduction, fix, workarounds and runs.
import { renderAnswerPair } from "./answers.js";
import { renderDataCards, renderSourceCard } from "./code.js";
import { renderDiff } from "./diff.js";
import {
  createElement,
  createLazyDetails,
  createLink,
  createSection,
  createTable,
  joinChildren,
  setAttributes,
} from "./dom.js";
import { capitalize, formatDuration, formatSettings, formatTimestamp } from "./format.js";
import { renderHistoryChart } from "./history.js";
import {
  OUTCOMES,
  VERDICTS,
  describeReturnedBug,
  formatCell,
  renderBadge,
  renderCaseLink,
  renderCommandBox,
  renderSeverity,
} from "./labels.js";
import {
  casesById,
  data,
  findRequiredSettings,
  formatMatchingReleases,
  getEngine,
  getLatestCells,
  getVerdict,
  isAffected,
  isNotRun,
} from "./model.js";
import { renderLegend, renderReleaseStrip } from "./releases.js";
import { buildRouteUrl } from "./routes.js";

/** @type {(text: string) => string} */
const abbreviateUrl = (text) =>
  text.replace(/^https?:\/\/(?:www\.)?([^/]+)\/.+\/([^/]+\/?)$/, "$1/…/$2");

/** @type {(text: string, query: Record<string, string>) => HTMLElement} */
const renderFilterLink = (text, query) =>
  data.findings ? createElement("span", text) : createLink(buildRouteUrl("", query), text);

/** @param {Case} testCase */
function renderCaseHeader(testCase) {
  const verdict = VERDICTS[getVerdict(testCase)];
  return createElement(
    "div.case-header",
    createElement(
      "p.faint.crumbs",
      joinChildren(
        [
          createLink(buildRouteUrl(""), data.findings ? "Findings" : "Cases"),
          renderFilterLink(getEngine(testCase).title, { engine: testCase.engine }),
          testCase.id,
        ],
        " / ",
      ),
    ),
    createElement("h1", testCase.title),
    createElement(
      "div.meta",
      !data.findings && setAttributes(renderBadge(verdict), { "data-tip": verdict.meaning }),
      renderSeverity(testCase),
      testCase.upstream.map(({ text, url }) =>
        url
          ? setAttributes(createLink(url, abbreviateUrl(text)), {
              class: "outside",
              rel: "noreferrer",
            })
          : createElement("span", text),
      ),
      createElement(
        "span.tags",
        testCase.tags
          .filter((tag) => tag !== testCase.severity)
          .map((tag) => renderFilterLink(tag, { tag })),
      ),
    ),
    renderCommandBox("verify", testCase.id),
  );
}

/** @type {(run: Run) => string} */
const formatSideName = ({ side, role }) => (side === role ? `${side} side` : `${role} ${side}`);

/** @type {(run: Run) => Child} */
const renderLogLink = ({ log, emptyLog }) =>
  emptyLog
    ? createElement("span.faint", "the log is empty")
    : log && createLink(`./${log.split("/").map(encodeURIComponent).join("/")}`, "log");

/** @param {Case} testCase */
function renderVerificationFailure({ result, engine, past }) {
  if (past.editedSinceFailure)
    return createElement(
      "p.alarm.warn",
      "This case disagreed, and has not been verified since it was edited.",
    );
  if (!result || result.verdict === "confirmed") return null;
  const unexpectedRuns = result.runs.filter((run) => run.unexpected);
  return setAttributes(
    createSection(
      result.verdict === "could-not-run" ? "Why it could not run" : "What went wrong",
      createElement("p", capitalize(result.reason ?? "")),
      past.failingSinceEdit &&
        createElement(
          "p",
          createElement(
            "strong",
            "The case was edited between its last confirmation and this failure.",
          ),
        ),
      unexpectedRuns.map((run) => [
        createElement(
          "h3",
          joinChildren([
            capitalize(`${formatSideName(run)} on ${engine}:${run.version}`),
            renderLogLink(run),
          ]),
        ),
        run.remark && createElement("p.message", run.remark),
        run.comparison &&
          renderAnswerPair(
            run.comparison,
            {
              tone: "plain",
              heading: "Expected",
              note: run.role === "failing" ? "the symptom" : "the right answer",
            },
            {
              tone: "bad",
              heading: "Actual",
              note:
                run.outcome === "other"
                  ? "neither symptom nor right answer"
                  : run.outcome === "correct"
                    ? "the right answer"
                    : "the symptom",
            },
          ),
      ]),
    ),
    { class: `alarm ${VERDICTS[result.verdict].tone}` },
  );
}

/** @param {Case} testCase */
function renderCaseAnswers(testCase) {
  const { answers, kind, conf } = testCase;
  /** @type {(answer: Answer, version: string) => string} */
  const describeOrigin = (answer, version) =>
    `${answer.observed ? "observed" : "claimed"} on ${testCase.engine} ${version}`;
  const defaultReleases = formatMatchingReleases(
    testCase,
    (_, index) => !Object.keys(findRequiredSettings(testCase, index)).length,
  );
  const fixedNote =
    kind === "code" ? ", with the fix" : testCase.regression ? ", before the regression" : "";
  return createSection(
    "The symptom and the right answer",
    Object.keys(conf).length > 0 &&
      createElement(
        "p",
        "Only with ",
        createElement("code", formatSettings(conf)),
        defaultReleases && `, which need not be set on ${defaultReleases}`,
      ),
    renderAnswerPair(
      answers,
      {
        tone: "bad",
        heading: answers.left.error ? "Error" : "Wrong answer",
        note: describeOrigin(answers.left, testCase.failing),
        alternatives: testCase.otherSymptoms,
      },
      {
        tone: "good",
        heading: "Right answer",
        note: describeOrigin(answers.right, testCase.fixed) + fixedNote,
        alternatives: testCase.otherExpected,
      },
    ),
    testCase.ordered && createElement("p.faint.small", "The order of the rows counts."),
  );
}

/** @param {Case} testCase */
function renderAffectedReleases(testCase) {
  if (testCase.kind === "code") return null;
  const { problem, contradictions } = testCase.cells;
  const details = new Set(
    getLatestCells(testCase).flatMap((cell) => (cell?.detail ? [cell.detail] : [])),
  );
  /** @type {(label: string, text: Child) => Child} */
  const renderFact = (label, text) =>
    text && [createElement("dt", label), createElement("dd", text)];
  return createSection(
    "Affected releases",
    createElement("div.card.padded", renderReleaseStrip(testCase), renderLegend()),
    createElement(
      "dl.facts",
      renderFact("Has the bug", formatMatchingReleases(testCase, isAffected)),
      renderFact(
        "Right answer",
        formatMatchingReleases(testCase, (cell) => cell?.outcome === "correct"),
      ),
      [...details].map((detail) =>
        renderFact(
          `On ${formatMatchingReleases(testCase, (cell) => cell?.detail === detail)}`,
          createElement("span.mono", detail),
        ),
      ),
      contradictions.map(({ version, recorded, now }) =>
        renderFact(
          `Record of ${version}`,
          `says “${formatCell(recorded)}”, but the last matrix gave “${formatCell(now)}”`,
        ),
      ),
      problem && renderFact("Record not used", problem),
    ),
  );
}

/** @param {CaseTexts} texts */
function renderReproduction({ prepare, sources: [script, ...otherSources], data: files }) {
  return createSection(
    files.files.length ? "Script and data" : "Script",
    prepare && renderSourceCard(prepare.script, `runs first, on ${prepare.version}`),
    renderSourceCard(script),
    renderDataCards(files),
    otherSources.map((file) => createLazyDetails(file.name, () => renderSourceCard(file))),
  );
}

/** @type {(testCase: Case, texts: CaseTexts) => Child} */
function renderFix(testCase, texts) {
  const { firstFixes, regression, failing, fixed } = testCase;
  if (firstFixes.length)
    return createSection(
      "The fix",
      createElement(
        "p.first-fixes",
        "First fixed in ",
        createElement("strong", firstFixes.join(", ")),
        ".",
      ),
      createElement(
        "p.faint.small",
        `${firstFixes.length > 1 ? "One release for each line. " : ""}The case compares ${failing} with ${fixed}.`,
      ),
    );
  return createSection(
    regression ? "Before the regression" : "The fix",
    regression
      ? createElement(
          "p.faint",
          `The right answer comes from ${fixed}, which is older than the bug. It is not a fix.`,
        )
      : testCase.kind === "release" &&
          createElement("p.faint", "The first fixed release has not been recorded."),
    renderDiff(texts, texts.diff),
  );
}

/** @type {(testCase: Case, texts: CaseTexts, role: string, heading: string, meaning: string) => Child} */
function renderVariations(testCase, texts, role, heading, meaning) {
  const cards = texts.variations
    .filter((variation) => variation.role === role)
    .map(({ name, diff, data: files }) => {
      const run = testCase.result?.runs.find(({ side }) => side === name);
      const effectiveReleases = formatMatchingReleases(
        testCase,
        (cell) => cell?.workarounds[name] === "correct",
      );
      const ineffectiveReleases = formatMatchingReleases(
        testCase,
        (cell) =>
          !!cell &&
          Object.hasOwn(cell.workarounds, name) &&
          cell.workarounds[name] !== "correct" &&
          !isNotRun(cell.workarounds[name]),
      );
      const unmeasuredReleases = formatMatchingReleases(testCase, (cell) =>
        isNotRun(cell?.workarounds[name]),
      );
      return createElement(
        "div.variation",
        createElement(
          "h3",
          name,
          run &&
            renderBadge({
              ...OUTCOMES[run.outcome],
              text: `${OUTCOMES[run.outcome].text} on ${run.version}`,
            }),
        ),
        (effectiveReleases || ineffectiveReleases || unmeasuredReleases) &&
          createElement(
            "p.small",
            joinChildren(
              [
                effectiveReleases && `Works on ${effectiveReleases}.`,
                ineffectiveReleases && `Does not help on ${ineffectiveReleases}.`,
                unmeasuredReleases && `Not measured on ${unmeasuredReleases}.`,
              ],
              " ",
            ),
          ),
        renderDiff(texts, diff),
        files && renderDataCards(files),
      );
    });
  return cards.length > 0 && createSection(heading, createElement("p.faint", meaning), cards);
}

/** @param {Case} testCase */
function renderLatestRuns({ result }) {
  /** @param {Run} run */
  const renderRow = (run) =>
    createElement(
      "tr",
      createElement("td", capitalize(formatSideName(run))),
      createElement("td", run.version),
      createElement(
        "td",
        renderBadge({ ...OUTCOMES[run.outcome], tone: run.unexpected ? "bad" : "plain" }),
        createElement(
          "div.faint.small",
          joinChildren([run.remark, run.attempts && `attempts: ${run.attempts.join(", ")}`]),
        ),
      ),
      createElement("td", formatDuration(run.millis)),
      createElement("td", run.jdk),
      createElement("td", renderLogLink(run)),
    );
  return (
    result &&
    createSection(
      ["Runs", createElement("span.aside", formatTimestamp(result.at))],
      createTable(
        ["Side", "Release", "Outcome", "Time", "JDK", "Log"],
        createElement("tbody", result.runs.map(renderRow)),
      ),
    )
  );
}

/** @param {Case} testCase */
function renderCaseHistory(testCase) {
  const { points, failingSince, flaky } = testCase.past;
  const remarks = [
    failingSince && `Failing since ${formatTimestamp(failingSince)}.`,
    flaky && "Flaky in these runs.",
  ];
  return (
    points.length > 1 &&
    createSection(
      "History",
      createElement(
        "div.card.padded.tall",
        renderHistoryChart(testCase),
        createElement(
          "p.faint.small",
          joinChildren(
            [
              "A bar for each verification, the latest on the right; its height is the time taken.",
              ...remarks,
            ],
            " ",
          ),
        ),
      ),
    )
  );
}

/** @param {string} id */
export function renderCaseView(id) {
  const testCase = casesById.get(id);
  if (!testCase)
    return [
      createElement("h1", "No such case"),
      createElement(
        "p",
        `This report has no case “${id}”. `,
        createLink(buildRouteUrl("", { q: id }), "Search for it"),
        ".",
      ),
    ];
  const { texts } = testCase;
  const related = testCase.related.flatMap((other) => casesById.get(other) ?? []);
  const page = createElement("section.prose");
  page.innerHTML = texts?.page ?? "";
  page.querySelectorAll("pre").forEach((block) => (block.tabIndex = 0));
  return [
    renderCaseHeader(testCase),
    testCase.cells.returned.length > 0 &&
      createElement(
        "p.alarm.bad",
        createElement("strong", "This bug has returned. "),
        `${describeReturnedBug(testCase)}.`,
      ),
    renderVerificationFailure(testCase),
    renderCaseAnswers(testCase),
    renderAffectedReleases(testCase),
    createElement(
      "div.columns",
      (texts?.page || related.length > 0) &&
        createElement(
          "div",
          texts?.page && page,
          related.length > 0 &&
            createSection(
              "Related cases",
              createElement(
                "ul.related",
                related.map((other) => createElement("li", renderCaseLink(other))),
              ),
            ),
        ),
      texts &&
        createElement(
          "div",
          renderReproduction(texts),
          renderFix(testCase, texts),
          renderVariations(
            testCase,
            texts,
            "workaround",
            "Workarounds",
            "What to change to get the right answer without the fix.",
          ),
          renderVariations(
            testCase,
            texts,
            "control",
            "Controls",
            "Each changes the failing side so that the bug does not show.",
          ),
        ),
    ),
    renderLatestRuns(testCase),
    renderCaseHistory(testCase),
  ];
}
