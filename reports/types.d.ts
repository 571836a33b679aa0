// The data that casebook.reports.page.PageData writes into a page.

type Outcome = "symptom" | "correct" | "other" | "unsupported" | "could-not-run";
type Verdict =
  "flaky" | "not-reproduced" | "not-fixed" | "different" | "could-not-run" | "confirmed";

type Severity = "data-loss" | "wrong-result" | "crash";

interface PageData {
  casesFolder?: string;
  last?: { startedAt: string; millis: number; invalid: InvalidCase[] };
  /** Present if the last verification covered only some of the cases. */
  partialRun?: string;
  invalid: InvalidCase[];
  matrix?: { startedAt: string; runs: number; notRun: number };
  engines: Engine[];
  cases: Case[];
  frames: string[];
  /** In descending priority. */
  verdicts: Verdict[];
  /** The most severe first. */
  severityLabels: Record<Severity, string>;
  /** Oldest first. */
  verifications: Verification[];
  /** Keyed by "FROM TO SHIFT": two outcomes or "unmeasured", and a Change.DefaultShift. */
  changes: Record<string, string>;
  /** In descending priority. */
  changeLabels: Record<string, string>;
  findings?: Findings;
}

interface InvalidCase {
  id: string;
  message: string;
}
interface Engine {
  name: string;
  title: string;
  releases: string[];
  lines: string[];
}
interface Verification {
  startedAt: string;
  millis: number;
  counts: Partial<Record<Verdict, number>>;
}

interface Case {
  id: string;
  title: string;
  engine: string;
  kind: "release" | "code";
  severity: Severity;
  tags: string[];
  upstream: { text: string; url?: string }[];
  related: string[];
  failing: string;
  fixed: string;
  regression: boolean;
  conf: Record<string, string>;
  /** For a key of `conf`, the indexes of the engine's releases on which it need not be set. */
  defaultOn: Record<string, number[]>;
  /** The first fixed release on each release line. */
  firstFixes: string[];
  ordered: boolean;
  /** The symptom (left) and the expected answer (right). */
  answers: AnswerPair;
  otherSymptoms: string[];
  otherExpected: string[];
  texts?: CaseTexts;
  result?: { verdict: Verdict; reason?: string; at: string; inLast: boolean; runs: Run[] };
  cells: {
    recorded: CellRange[];
    verified: CellRange[];
    surveyed: CellRange[];
    contradictions: { version: string; recorded: Cell; now: Cell }[];
    /** New releases with the symptom, each with the last release before it that is correct. */
    returned: { version: string; fixedVersion: string }[];
    flakyVersions: string[];
    problem?: string;
  };
  past: {
    points: HistoryPoint[];
    before?: Verdict;
    failingSince?: string;
    flaky: boolean;
    failingSinceEdit: boolean;
    editedSinceFailure: boolean;
  };
}

interface CaseTexts {
  /** The README as HTML that is safe to insert. */
  page?: string;
  /** The script comes first. */
  sources: SourceFile[];
  data: DataFiles;
  prepare?: { version: string; script: SourceFile };
  diff: string;
  variations: { name: string; role: string; advice?: string; diff: string; data?: DataFiles }[];
}

interface SourceFile {
  name: string;
  text?: string;
  bytes?: number;
  cut: boolean;
}
interface DataFiles {
  files: SourceFile[];
  omitted: number;
}

interface Run {
  side: string;
  role: string;
  version: string;
  outcome: Outcome;
  millis: number;
  jdk?: number;
  /** The log's path, relative to the page. */
  log?: string;
  emptyLog?: boolean;
  remark?: string;
  attempts?: Outcome[];
  unexpected?: boolean;
  /** The expected answer (left) and the actual answer (right). */
  comparison?: AnswerPair;
}

interface AnswerPair {
  left: Answer;
  right: Answer;
}
interface Answer {
  observed: boolean;
  table?: Table;
  error?: Failure;
}
interface Table {
  columns: string[];
  rows: Row[];
  total: number;
}
interface Row {
  cells: (string | null)[];
  differing?: number[];
  alone?: boolean;
}
interface Failure {
  className: string;
  message?: string;
  frame?: string;
  inSetUp: boolean;
  trace: TraceEntry[];
}
/** `frames` are indexes into `PageData.frames`. */
interface TraceEntry {
  className: string;
  message: string;
  frames: number[];
  deciding?: number;
}

interface Cell {
  outcome: Outcome;
  detail: string;
  workarounds: Record<string, Outcome>;
}
/** `first` and `last` are indexes into the engine's releases. */
type CellRange = [
  first: number,
  last: number,
  outcome: Outcome,
  detail: string,
  workarounds: Record<string, Outcome>,
];
type HistoryPoint = [verification: number, verdict: number, millis: number];

interface Findings {
  from?: string;
  to: string;
  facts: Record<string, string>;
  cases: Finding[];
  invalid: InvalidCase[];
}
interface Finding {
  id: string;
  change?: string;
  from?: Cell;
  to?: Cell;
  requiredSettings: Record<string, string>;
  laterFixes: string[];
}

// Types that only the scripts use.

/** A cell with its data source. */
interface SourcedCell extends Cell {
  source: "recorded" | "verified" | "surveyed";
}
type Child = Node | string | number | false | null | undefined | Child[];
