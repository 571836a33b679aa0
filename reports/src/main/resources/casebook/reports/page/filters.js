// Search and filter controls, shared by the overview and the matrix view.
import { createButton, createElement, createSelect, setAttributes, setChildren } from "./dom.js";
import { capitalize, formatCount } from "./format.js";
import { VERDICTS } from "./labels.js";
import {
  data,
  enginesWithReleases,
  getEngine,
  getLatestCells,
  getVerdict,
  isAffected,
  memoizeByCase,
} from "./model.js";
import { saveQueryToHistory } from "./routes.js";
import { parseSearchTerms, shortenTicketUrls } from "./search.js";

/** @type {(testCase: Case) => string} */
const getMetadataSearchText = memoizeByCase((testCase) =>
  [
    testCase.id,
    testCase.title,
    getEngine(testCase).title,
    ...testCase.tags,
    data.severityLabels[testCase.severity],
    ...testCase.upstream.flatMap(({ text }) => [text, shortenTicketUrls(text.toLowerCase())]),
  ]
    .join("\n")
    .toLowerCase(),
);

/** @type {(testCase: Case) => string} */
const getFullSearchText = memoizeByCase((testCase) => {
  const pairs = [
    testCase.answers,
    ...(testCase.result?.runs.flatMap((run) => run.comparison ?? []) ?? []),
  ];
  const errors = pairs.flatMap(({ left, right }) => [left.error ?? [], right.error ?? []].flat());
  return [
    getMetadataSearchText(testCase),
    ...errors.flatMap((error) =>
      [error, ...error.trace]
        .map(({ className, message }) => `${className}: ${message ?? ""}`)
        .concat(error.frame ?? []),
    ),
    ...testCase.otherSymptoms,
    ...Object.keys(testCase.conf),
    testCase.texts?.sources[0].text,
    testCase.texts?.page?.replace(/<[^>]*>/g, ""),
  ]
    .join("\n")
    .toLowerCase();
});

/** @type {Record<string, (testCase: Case, value: string) => boolean>} */
const FILTER_PREDICATES = {
  engine: (testCase, value) => testCase.engine === value,
  kind: (testCase, value) => value === testCase.kind || value === testCase.severity,
  tag: (testCase, value) => testCase.tags.includes(value),
  verdict: (testCase, value) => getVerdict(testCase) === value,
  affects: (testCase, value) =>
    value.startsWith(`${testCase.engine}:`) &&
    isAffected(
      getLatestCells(testCase)[
        getEngine(testCase).releases.indexOf(value.slice(testCase.engine.length + 1))
      ],
    ),
};

/** @type {(release: string) => boolean} */
const isKnownRelease = (release) =>
  enginesWithReleases.some(({ name, releases }) =>
    releases.some((version) => release === `${name}:${version}`),
  );

/**
 * Returns the `cases` that match `query`. Metadata matches sort before full-text matches.
 * @param {Case[]} cases
 * @param {URLSearchParams} query
 */
function filterCases(cases, query) {
  const terms = parseSearchTerms(query.get("q") ?? "");
  /** @type {(text: (testCase: Case) => string) => (testCase: Case) => boolean} */
  const containsAllTerms = (text) => (testCase) =>
    terms.every((term) => text(testCase).includes(term));
  const matchingCases = Object.entries(FILTER_PREDICATES).reduce((remaining, [name, predicate]) => {
    const value = query.get(name);
    return value ? remaining.filter((testCase) => predicate(testCase, value)) : remaining;
  }, cases);
  return [
    ...new Set([
      ...matchingCases.filter(containsAllTerms(getMetadataSearchText)),
      ...matchingCases.filter(containsAllTerms(getFullSearchText)),
    ]),
  ];
}

/**
 * Returns the label and options of each filter, keyed by query parameter.
 * @type {(cases: Case[]) => Record<string, [string, string[][]]>}
 */
const getFilterOptions = (cases) => ({
  engine: ["Engine", data.engines.map(({ name, title }) => [name, title])],
  kind: [
    "Kind",
    [
      ...Object.entries(data.severityLabels).map(([value, label]) => [
        value,
        capitalize(label),
        "Severity",
      ]),
      ["release", "In a release", "Where the bug is"],
      ["code", "In code", "Where the bug is"],
    ].filter(([value]) => cases.some((testCase) => FILTER_PREDICATES.kind(testCase, value))),
  ],
  tag: [
    "Tag",
    [...new Set(cases.flatMap((testCase) => testCase.tags))].sort().map((tag) => [tag, tag]),
  ],
  affects: [
    "Affects",
    enginesWithReleases
      .filter(({ name }) => cases.some((testCase) => testCase.engine === name))
      .flatMap(({ name, title, releases }) =>
        releases.map((version) => [`${name}:${version}`, `${name} ${version}`, title]).reverse(),
      ),
  ],
  verdict: [
    "Verdict",
    Object.entries(VERDICTS)
      .filter(([value]) => cases.some((testCase) => getVerdict(testCase) === value))
      .map(([value, { text }]) => [value, capitalize(text)]),
  ],
});

/**
 * Renders the filter controls, followed by the output of `renderCases` for the matching cases.
 * @param {Case[]} cases
 * @param {string[]} filterNames the filters to offer
 * @param {URLSearchParams} query
 * @param {(matchingCases: Case[]) => Child} renderCases
 * @param {() => void} [onUnfiltered] called whenever the results are rendered with no filter set
 */
export function renderFilteredCases(cases, filterNames, query, renderCases, onUnfiltered) {
  const controls = setAttributes(createElement("div.filters"), { role: "search" });
  const status = setAttributes(createElement("span.faint"), { role: "status" });
  const results = createElement("div.results");
  const searchInput = setAttributes(document.createElement("input"), {
    type: "search",
    name: "q",
    placeholder: "Words, a ticket or an exception",
    autocomplete: "off",
    spellcheck: "false",
  });
  const clearButton = createButton("Clear filters", () => {
    ["q", ...filterNames].forEach((name) => query.delete(name));
    saveQueryToHistory(query, true);
    renderControls();
    renderResults();
    searchInput.focus();
  });

  /** @type {(name: string, value: string) => void} */
  function setFilter(name, value) {
    // A search adds one browser history entry, not one per keystroke.
    const addsHistoryEntry = name !== "q" || !query.get("q");
    query.set(name, value);
    saveQueryToHistory(query, addsHistoryEntry);
    renderResults();
  }

  function renderControls() {
    const options = getFilterOptions(cases);
    searchInput.value = query.get("q") ?? "";
    setChildren(
      controls,
      createElement("label.field.search", createElement("span", "Search"), searchInput),
      filterNames.map((name) => {
        const [label, knownOptions] = options[name];
        const selectedValue = query.get(name) ?? "";
        const unknownOptions =
          selectedValue && !knownOptions.some(([value]) => value === selectedValue)
            ? [[selectedValue, selectedValue]]
            : [];
        return createSelect(
          label,
          [["", "Any"], ...unknownOptions, ...knownOptions],
          selectedValue,
          (value) => setFilter(name, value),
        );
      }),
    );
  }

  function renderResults() {
    const matchingCases = filterCases(cases, query);
    clearButton.hidden = !["q", ...filterNames].some((name) => query.get(name));
    status.textContent =
      (clearButton.hidden ? "" : `${matchingCases.length} of `) + formatCount(cases.length, "case");
    const release = query.get("affects");
    const emptyText =
      release && !isKnownRelease(release) ? `Unknown release ${release}.` : "No case matches.";
    setChildren(
      results,
      matchingCases.length ? renderCases(matchingCases) : createElement("p.card.empty", emptyText),
    );
    if (clearButton.hidden) onUnfiltered?.();
  }

  searchInput.addEventListener("input", () => setFilter("q", searchInput.value));
  renderControls();
  renderResults();
  return [controls, createElement("div.tally", status, clearButton), results];
}
