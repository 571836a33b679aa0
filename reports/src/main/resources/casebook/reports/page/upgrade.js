// Renders the upgrade view, classifying changes with the same table as `casebook diff`.
import { createButton, createElement, createSelect, setChildren } from "./dom.js";
import { renderFindingGroups } from "./findings.js";
import { formatCount } from "./format.js";
import { renderCommandBox } from "./labels.js";
import { renderEngineView } from "./matrix.js";
import {
  data,
  findRequiredSettings,
  getEngine,
  getLatestCells,
  getRecordFirstCells,
  getReleaseCases,
  isAffected,
} from "./model.js";
import { saveQueryToHistory } from "./routes.js";

/**
 * Mirrors `Change.DefaultShift.of`.
 * @type {(sourceSettings: Record<string, string>, targetSettings: Record<string, string>) => string}
 */
function getDefaultShift(sourceSettings, targetSettings) {
  const enabled = Object.keys(sourceSettings).some((key) => !Object.hasOwn(targetSettings, key));
  const disabled = Object.keys(targetSettings).some((key) => !Object.hasOwn(sourceSettings, key));
  if (enabled === disabled) return "NONE";
  return enabled ? "ENABLED" : "DISABLED";
}

/**
 * Mirrors `Finding.ofDiff`, for the indexes of the source and the target release.
 * @type {(testCase: Case, releaseIndexes: number[]) => Finding}
 */
function createFinding(testCase, releaseIndexes) {
  const [from, to] = releaseIndexes.map((index) => getRecordFirstCells(testCase)[index]);
  const [sourceSettings, targetSettings] = releaseIndexes.map((index) =>
    findRequiredSettings(testCase, index),
  );
  const outcomes = [from, to].map((cell) => cell?.outcome ?? "unmeasured").join(" ");
  return {
    id: testCase.id,
    from,
    to,
    change: data.changes[`${outcomes} ${getDefaultShift(sourceSettings, targetSettings)}`],
    requiredSettings: isAffected(from) && !isAffected(to) ? sourceSettings : targetSettings,
    laterFixes: testCase.firstFixes.filter(
      (fix) => getEngine(testCase).releases.indexOf(fix) > releaseIndexes[1],
    ),
  };
}

/** @type {(engine: Engine, fromVersion: string, toVersion: string, query: URLSearchParams) => Child} */
function renderUpgradeFindings(engine, fromVersion, toVersion, query) {
  const unknownVersions = [...new Set([fromVersion, toVersion])].filter(
    (version) => !engine.releases.includes(version),
  );
  if (unknownVersions.length)
    return createElement(
      "p.alarm.warn",
      createElement(
        "strong",
        `Unknown release: ${unknownVersions.map((version) => `${engine.name}:${version}`).join(", ")}. `,
      ),
      "Nothing was compared. Choose a listed release, or run the command above to measure it.",
    );
  const releaseIndexes = [fromVersion, toVersion].map((version) =>
    engine.releases.indexOf(version),
  );
  const cases = getReleaseCases(engine);
  const findings = cases.map((testCase) => createFinding(testCase, releaseIndexes));
  const contradictedCases = cases.filter((testCase) =>
    releaseIndexes.some(
      (index) =>
        getLatestCells(testCase)[index]?.outcome !== getRecordFirstCells(testCase)[index]?.outcome,
    ),
  );
  return [
    contradictedCases.length > 0 &&
      createElement(
        "p.alarm.warn",
        `This answer is from the records, which the last run contradicts for ${formatCount(contradictedCases.length, "case")}: ${contradictedCases.map(({ id }) => id).join(", ")}.`,
      ),
    renderFindingGroups(findings, [fromVersion, toVersion], query),
  ];
}

/** @param {URLSearchParams} query */
export const renderUpgradeView = (query) =>
  renderEngineView("upgrade", "What an upgrade changes", query, (engine) => {
    const { name, releases, lines } = engine;
    const newest = releases[releases.length - 1];
    /** @type {(version: string) => string} */
    const getMajorVersion = (version) => version.split(".")[0];
    let from =
      query.get("from") ??
      releases.findLast((version) => getMajorVersion(version) !== getMajorVersion(newest)) ??
      releases[0];
    let to = query.get("to") ?? newest;
    const knownOptions = releases
      .map((version, index) => [version, version, lines[index]])
      .reverse();
    const options = [
      ...[...new Set([from, to])]
        .filter((version) => !releases.includes(version))
        .map((version) => [version, version]),
      ...knownOptions,
    ];
    const selects = [
      createSelect("From", options, from, (version) => selectVersions(version, to)),
      createSelect("To", options, to, (version) => selectVersions(from, version)),
    ];
    const command = createElement("div.grow");
    const results = createElement("div");

    /** @type {(source: string, target: string) => void} */
    function selectVersions(source, target) {
      [from, to] = [source, target];
      Object.entries({ engine: name, from, to }).forEach(([key, value]) => query.set(key, value));
      saveQueryToHistory(query, true);
      updateView();
    }

    function updateView() {
      selects.forEach((field, index) =>
        Object.assign(field.lastChild ?? {}, { value: [from, to][index] }),
      );
      setChildren(command, renderCommandBox("diff", `${name}:${from}`, `${name}:${to}`));
      setChildren(results, renderUpgradeFindings(engine, from, to, query));
    }

    updateView();
    return [
      createElement(
        "div.filters.versions",
        selects,
        createButton("Swap", () => selectVersions(to, from)),
        command,
      ),
      results,
    ];
  });
