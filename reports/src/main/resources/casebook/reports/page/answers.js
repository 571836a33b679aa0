// Renders pairs of answers (rows or errors) and their stack traces.
import { renderInvisibleCharacters } from "./code.js";
import { createElement, createLazyDetails, makeFocusable } from "./dom.js";
import { formatCount } from "./format.js";
import { data } from "./model.js";

const CONTEXT_FRAME_COUNT = 2;
const VISIBLE_MESSAGE_LINE_COUNT = 6;

/** @param {string | null} text */
function renderCellValue(text) {
  if (text === null) return createElement("span.null", "NULL");
  if (text === "") return createElement("span.null", "empty");
  return text
    .split(/(^ +| +$)/)
    .map((part, index) =>
      index % 2
        ? createElement("span.space", "␣".repeat(part.length))
        : renderInvisibleCharacters(part, true),
    );
}

/** @param {Table} table */
function renderRowsTable({ columns, rows, total }) {
  if (!total) return createElement("p.no-rows", "No rows");
  const hasDifferences = rows.some((row) => row.alone || row.differing);
  const body = rows.map(({ cells, differing = [], alone }) =>
    createElement(
      "tr",
      cells.map((cell, column) =>
        createElement(
          "td",
          alone || differing.includes(column)
            ? createElement("mark", renderCellValue(cell))
            : renderCellValue(cell),
        ),
      ),
      hasDifferences &&
        createElement("td.remark", alone ? "only here" : differing.length > 0 && "differs"),
    ),
  );
  const head =
    columns.length > 0 &&
    createElement(
      "thead",
      createElement(
        "tr",
        columns.map((name) => createElement("th", name)),
        hasDifferences && createElement("td"),
      ),
    );
  return [
    makeFocusable(
      createElement("div.scroll", createElement("table.rows", head, createElement("tbody", body))),
    ),
    total > rows.length &&
      createElement(
        "p.faint.small",
        `${rows.length} of ${formatCount(total, "row")}; those that differ are kept first.`,
      ),
  ];
}

/** @param {string} message */
function renderMessage(message) {
  const lines = message.trim().split("\n");
  const hiddenLines = lines.slice(VISIBLE_MESSAGE_LINE_COUNT);
  return [
    createElement(
      "div.message",
      renderInvisibleCharacters(lines.slice(0, VISIBLE_MESSAGE_LINE_COUNT).join("\n"), true),
    ),
    hiddenLines.length > 0 &&
      createLazyDetails(formatCount(hiddenLines.length, "more line"), () =>
        createElement("div.message", renderInvisibleCharacters(hiddenLines.join("\n"), true)),
      ),
  ];
}

/** @param {Failure} error */
const renderErrorSummary = ({ className, message, frame, inSetUp }) =>
  createElement(
    "div.error",
    inSetUp && createElement("div.faint", "Before the last statement:"),
    createElement("strong", className),
    message && renderMessage(message),
    frame && createElement("div.faint", `at ${frame.replace(/^(?:[a-z0-9_]+\.)+(?=[A-Z])/, "")}`),
  );

/** @param {TraceEntry} exception */
function renderFrames({ frames, deciding }) {
  /** @type {(from: number, to: number) => Child} */
  const renderRange = (from, to) =>
    frames
      .slice(from, to)
      .map((frame, index) =>
        from + index === deciding
          ? createElement(
              "div.frame.deciding",
              createElement("mark", `at ${data.frames[frame]}`),
              createElement("span.remark", "deciding frame"),
            )
          : createElement("div.frame", `at ${data.frames[frame]}`),
      );
  /** @type {(from: number, to: number, noun: string) => Child} */
  const renderCollapsedRange = (from, to, noun) =>
    to > from && createLazyDetails(formatCount(to - from, noun), () => renderRange(from, to));
  if (deciding === undefined) return renderCollapsedRange(0, frames.length, "frame");
  const from = Math.max(0, deciding - CONTEXT_FRAME_COUNT);
  const to = deciding + CONTEXT_FRAME_COUNT + 1;
  return [
    renderCollapsedRange(0, from, "inner frame"),
    renderRange(from, to),
    renderCollapsedRange(to, frames.length, "more frame"),
  ];
}

/** @param {TraceEntry[]} trace */
const renderStackTrace = (trace) =>
  createElement(
    "figure.card.trace",
    createElement("figcaption", "Stack trace"),
    trace.map((exception, index) =>
      createElement(
        "div.exception",
        createElement(
          "div",
          index > 0 && createElement("span.faint", "Caused by "),
          createElement("strong", exception.className),
          exception.message.trim() && ": ",
          renderInvisibleCharacters(exception.message.trim().split("\n")[0], true),
        ),
        renderFrames(exception),
      ),
    ),
  );

/**
 * @typedef {{tone: string, heading: string, note: string, alternatives?: string[]}} Caption
 * @type {(answer: Answer, caption: Caption) => HTMLElement}
 */
const renderAnswerCard = ({ table, error }, { tone, heading, note, alternatives = [] }) =>
  createElement(
    `figure.card.answer.${tone}`,
    createElement("figcaption", createElement("strong", heading), createElement("span", note)),
    table && renderRowsTable(table),
    error && renderErrorSummary(error),
    alternatives.length > 0 &&
      createLazyDetails(formatCount(alternatives.length, "alternative"), () =>
        alternatives.map((text) => createElement("div.message", text)),
      ),
  );

/** @type {(pair: AnswerPair, left: Caption, right: Caption) => Child} */
export const renderAnswerPair = (pair, left, right) => [
  createElement("div.pair", renderAnswerCard(pair.left, left), renderAnswerCard(pair.right, right)),
  [pair.left.error, pair.right.error].map(
    (error) => !!error?.trace.length && renderStackTrace(error.trace),
  ),
];
