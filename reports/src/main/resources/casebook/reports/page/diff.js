// Renders unified diffs as cards, each with a button that copies the whole patched file.
import { highlightSyntax, renderFileCard } from "./code.js";
import { createElement, makeFocusable } from "./dom.js";

/** The pseudo-file that lists a side's version, settings, dependencies and data. */
const SIDE_FILE = "case.yaml";
const HUNK_HEADER = /^@@ -(\d+),(\d+) \+\d+,(\d+) @@/;

/**
 * Splits a unified diff into files. It uses the hunks' line counts, because a removed SQL comment
 * starts with "--- ", as a file header does.
 * @param {string} diff
 */
function parseDiff(diff) {
  /** @type {{name: string, lines: string[]}[]} */
  const files = [];
  let remainingLineCount = 0;
  for (const line of diff.split("\n")) {
    const hunk = HUNK_HEADER.exec(line);
    if (remainingLineCount > 0) remainingLineCount -= line.startsWith(" ") ? 2 : 1;
    else if (hunk) remainingLineCount = Number(hunk[2]) + Number(hunk[3]);
    else {
      if (line.startsWith("--- "))
        files.push({ name: line.slice(line.indexOf("/") + 1), lines: [] });
      continue;
    }
    files.at(-1)?.lines.push(line);
  }
  return files;
}

/**
 * Returns `original` with the hunks applied, or undefined if they do not match it.
 * @type {(original: string, diffLines: string[]) => string | undefined}
 */
function applyHunks(original, diffLines) {
  const source = original ? original.replace(/(\r\n?|\n)$/, "").split(/\r\n?|\n/) : [];
  const revised = [];
  let index = 0;
  for (const line of diffLines) {
    const hunk = HUNK_HEADER.exec(line);
    if (hunk) while (index < Number(hunk[1]) - 1) revised.push(source[index++]);
    else if (line.startsWith("+")) revised.push(line.slice(1));
    else if (source[index++] !== line.slice(1)) return undefined;
    else if (line.startsWith(" ")) revised.push(line.slice(1));
  }
  return revised
    .concat(source.slice(index))
    .map((line) => `${line}\n`)
    .join("");
}

/** @type {(diffLines: string[]) => string} */
const formatAddedSettings = (diffLines) =>
  diffLines
    .filter((line) => /^\+(?!(version|dependency|data): )/.test(line))
    .map((line) => `${line.slice(1).replace(": ", "=")}\n`)
    .join("");

/** @type {(name: string, line: string) => HTMLElement} */
function renderDiffLine(name, line) {
  if (line.startsWith("@@")) return createElement("span.line.gap", "⋯");
  const tag = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
  return createElement(
    `${tag}.line`,
    createElement("span.gutter", line[0].replace("-", "−")),
    createElement("span", highlightSyntax(name, line.slice(1))),
  );
}

/** @type {(texts: CaseTexts, name: string, lines: string[], visibleLines: string[]) => HTMLElement} */
function renderFileDiff({ sources }, name, lines, visibleLines) {
  const original = sources.find((source) => source.name === name)?.text ?? "";
  return renderFileCard(
    name,
    "",
    makeFocusable(
      createElement(
        "pre.diff",
        visibleLines.map((line) => renderDiffLine(name, line)),
      ),
    ),
    name === SIDE_FILE ? formatAddedSettings(lines) : applyHunks(original, lines),
  );
}

/** @type {(texts: CaseTexts, diff: string) => Child} */
export const renderDiff = (texts, diff) =>
  parseDiff(diff).map(({ name, lines }) => renderFileDiff(texts, name, lines, lines.slice(1)));

/**
 * Renders only the source changes of `diff`, for a list row. Java context lines are omitted.
 * @type {(texts: CaseTexts, diff: string) => Child}
 */
export const renderRewrite = (texts, diff) =>
  parseDiff(diff)
    .filter(({ name }) => name !== SIDE_FILE)
    .map(({ name, lines }) => {
      const isVisible = (/** @type {string} */ line) =>
        !name.endsWith(".java") || !/^( |.import |.public class |.\s*$|@@)/.test(line);
      return renderFileDiff(texts, name, lines, lines.slice(1).filter(isVisible));
    });
