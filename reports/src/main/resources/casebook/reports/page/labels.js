// Labels and signs for verdicts and outcomes. Colour is never the only indicator.
import {
  createCopyButton,
  createElement,
  createLink,
  joinChildren,
  makeFocusable,
  setAttributes,
} from "./dom.js";
import { formatCommandLine } from "./format.js";
import { data, isNotRun } from "./model.js";
import { buildCaseUrl } from "./routes.js";

/** @type {Record<Verdict | "unverified", {text: string, tone: string, sign: string, meaning: string}>} */
export const VERDICTS = {
  confirmed: {
    text: "confirmed",
    tone: "good",
    sign: "✓",
    meaning: "The failing side shows the symptom, and every other side gives the right answer.",
  },
  flaky: {
    text: "flaky",
    tone: "warn",
    sign: "↯",
    meaning: "A side's outcome varies from run to run.",
  },
  "not-reproduced": {
    text: "not reproduced",
    tone: "bad",
    sign: "✕",
    meaning: "The failing side gives the right answer.",
  },
  "not-fixed": {
    text: "not fixed",
    tone: "bad",
    sign: "✕",
    meaning: "A side that should be right shows the symptom.",
  },
  different: {
    text: "different",
    tone: "bad",
    sign: "≠",
    meaning: "A side gives neither the symptom nor the right answer.",
  },
  "could-not-run": {
    text: "could not run",
    tone: "warn",
    sign: "!",
    meaning: "A side did not run to its end, which says nothing of the bug.",
  },
  unverified: {
    text: "not verified here",
    tone: "plain",
    sign: "–",
    meaning: "This report holds no verification of the case as it now stands.",
  },
};

/** @type {Record<Outcome | "unmeasured", {text: string, tone: string, sign: string}>} */
export const OUTCOMES = {
  symptom: { text: "has the bug", tone: "bad", sign: "✕" },
  correct: { text: "right answer", tone: "good", sign: "✓" },
  other: { text: "something else", tone: "warn", sign: "≠" },
  unsupported: { text: "lacks the feature", tone: "plain", sign: "–" },
  "could-not-run": { text: "could not run", tone: "warn", sign: "!" },
  unmeasured: { text: "never measured", tone: "none", sign: "" },
};

/** @type {(sign: string) => HTMLElement} */
export const renderSign = (sign) =>
  setAttributes(createElement("span.sign"), { "data-sign": sign, "aria-hidden": "true" });

/** @type {(style: {text: string, tone: string, sign: string}, number?: number) => HTMLElement} */
export const renderBadge = ({ text, tone, sign }, number) =>
  createElement(
    `span.badge.${tone}`,
    renderSign(sign),
    number === undefined ? text : `${number} ${text}`,
  );

/** @type {(verdict: Verdict | "unverified") => HTMLElement} */
export function renderVerdictIcon(verdict) {
  const { text, tone, sign } = VERDICTS[verdict];
  return setAttributes(createElement(`span.dot.${tone}`), {
    "data-sign": sign,
    role: "img",
    "aria-label": text,
  });
}

/** @type {(testCase: Case) => HTMLElement} */
export const renderSeverity = (testCase) =>
  createElement(`span.effect.${testCase.severity}`, data.severityLabels[testCase.severity]);

/**
 * Renders the severity label only if the severity is "data-loss".
 * @type {(testCase: Case) => Child}
 */
export const renderDataLossLabel = (testCase) =>
  testCase.severity === "data-loss" && renderSeverity(testCase);

/** @type {(testCase: Case) => HTMLElement} */
export const renderCaseLink = (testCase) =>
  setAttributes(createLink(buildCaseUrl(testCase.id), testCase.title), { class: "title" });

/**
 * Renders the linked title of a case, with its id and tickets below.
 * @type {(testCase: Case) => HTMLElement}
 */
export const renderCaseName = (testCase) =>
  createElement(
    "div.case-name",
    renderCaseLink(testCase),
    createElement(
      "div.faint.small",
      joinChildren([
        testCase.id,
        ...testCase.upstream.map(({ text }) => !text.includes("://") && text),
      ]),
    ),
  );

/** @type {(cell: Cell | undefined) => string} */
export function formatCell(cell) {
  if (!cell) return OUTCOMES.unmeasured.text;
  const workaroundTexts = Object.entries(cell.workarounds).map(
    ([name, outcome]) =>
      `workaround ${name} ${outcome === "correct" ? "works" : isNotRun(outcome) ? "was not measured" : "does not help"}`,
  );
  return [
    OUTCOMES[cell.outcome].text + (cell.detail && `: ${cell.detail}`),
    ...workaroundTexts,
  ].join("; ");
}

/** @type {(testCase: Case) => string} */
export const describeReturnedBug = ({ engine, cells }) =>
  cells.returned
    .map(({ version, fixedVersion }) => `Back on ${engine}:${version}, correct on ${fixedVersion}`)
    .join("; ");

/**
 * Renders a Casebook command line for this report's cases directory, with a copy button.
 * @param {...string} args
 */
export function renderCommandBox(...args) {
  const casesOption = data.casesFolder ? ["--cases", data.casesFolder] : [];
  const text = formatCommandLine(["./casebook", ...args, ...casesOption]);
  const code = makeFocusable(createElement("code", text));
  return createElement(
    "div.command",
    code,
    createCopyButton(text, () => code),
  );
}
