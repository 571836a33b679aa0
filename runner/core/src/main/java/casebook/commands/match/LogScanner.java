package casebook.commands.match;

import casebook.commands.match.CaseMatcher.Hit;
import casebook.model.Cause;
import casebook.model.Version;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Makes the single pass over a log, and groups the exceptions that resemble the same cases. */
final class LogScanner implements LogReader.Listener {
  /** The lines after a message that may hold its query context. */
  private static final int MAX_MESSAGE_LINES = 12;

  private final CaseMatcher matcher;
  private final KeywordFilter keywords;
  private final KeywordFilter messageKeywords;
  private final ReleaseDetector releases = new ReleaseDetector();
  private final TraceScanner traces = new TraceScanner(this::acceptException);
  private final Map<GroupKey, ExceptionGroup> groups = new LinkedHashMap<>();
  private final Set<String> tracedCaseIds = new HashSet<>();
  private final List<String> messageLines = new ArrayList<>();
  private final Consumer<String> decodedLineConsumer = this::acceptDecodedLine;
  private long messageLineNumber;
  private long lineNumber;
  private String entryName = "";

  /**
   * Exceptions with equal hits.
   *
   * @param exception the first of them
   * @param versions the engine versions that the log gives for them in particular
   */
  record ExceptionGroup(
      List<Hit> hits,
      Map<String, Version> versions,
      String entryName,
      long line,
      Cause exception,
      long count) {
    ExceptionGroup add(ExceptionGroup later) {
      return new ExceptionGroup(hits, versions, entryName, line, exception, count + later.count);
    }
  }

  private record HitKey(String caseId, Evidence evidence, List<MissingEvidence> missingEvidence) {}

  private record GroupKey(List<HitKey> hits, Map<String, Version> versions) {}

  LogScanner(CaseMatcher matcher) {
    this.matcher = matcher;
    this.messageKeywords = new KeywordFilter(matcher.listKeywords());
    this.keywords =
        new KeywordFilter(
            Stream.concat(matcher.listKeywords().stream(), ReleaseDetector.listKeywords().stream())
                .toList());
  }

  @Override
  public void startFile(String name) {
    finishFile();
    releases.startFile();
    entryName = name;
  }

  @Override
  public void acceptLine(long number, String line) {
    lineNumber = number;
    LineDecoder.decode(line, decodedLineConsumer);
  }

  void finishFile() {
    finishMessage();
    traces.finishFile();
  }

  /** Returns the groups in log order, without the bare messages that a trace elsewhere explains. */
  List<ExceptionGroup> listGroups() {
    List<ExceptionGroup> result = new ArrayList<>();
    for (ExceptionGroup group : groups.values()) {
      List<Hit> hits =
          group.hits.stream()
              .filter(
                  hit ->
                      hit.evidence() != Evidence.MESSAGE_ONLY
                          || !tracedCaseIds.contains(hit.testCase().id()))
              .toList();
      result.add(
          new ExceptionGroup(
              hits, group.versions, group.entryName, group.line, group.exception, group.count));
    }
    return result;
  }

  /** Returns the versions of an engine that may have thrown the group's exceptions. */
  Set<Version> getVersions(ExceptionGroup group, String engine) {
    Version version = group.versions.get(engine);
    return version == null ? releases.getAllVersions(engine) : Set.of(version);
  }

  long getTraceCount() {
    return traces.getTraceCount();
  }

  private void acceptDecodedLine(String line) {
    boolean hasKeyword = keywords.containsKeyword(line);
    if (hasKeyword) {
      if (ReleaseDetector.isStartupLine(line)) {
        // What came before belongs to the previous start-up line.
        finishMessage();
        traces.finishTrace();
      }
      releases.acceptLine(line);
    }
    boolean hasFrame = traces.acceptLine(lineNumber, line);
    if (hasKeyword && messageKeywords.containsKeyword(line)) {
      finishMessage();
      messageLineNumber = lineNumber;
      messageLines.add(line);
    } else if (!messageLines.isEmpty()) {
      if (hasFrame || messageLines.size() == MAX_MESSAGE_LINES) {
        finishMessage();
      } else {
        messageLines.add(line.stripTrailing());
      }
    }
  }

  private void finishMessage() {
    if (messageLines.isEmpty()) {
      return;
    }
    List<Hit> hits = matcher.matchMessage(String.join("\n", messageLines));
    if (!hits.isEmpty()) {
      addToGroup(hits, messageLineNumber, parseMessageLine(messageLines.get(0)), "");
    }
    messageLines.clear();
  }

  private void acceptException(long line, Cause exception, String frameSuffix) {
    List<Hit> hits = matcher.matchTrace(exception);
    if (!hits.isEmpty()) {
      addToGroup(hits, line, exception, frameSuffix);
    }
    if (exception
        .findThrowingFrame()
        .filter(frame -> !LogDialects.isRethrowFrame(frame))
        .isPresent()) {
      tracedCaseIds.addAll(matcher.findCasesWithMessage(exception));
    }
  }

  private void addToGroup(List<Hit> hits, long line, Cause exception, String frameSuffix) {
    Map<String, Version> versions = releases.getCurrentVersions(frameSuffix);
    List<HitKey> keys =
        hits.stream()
            .map(hit -> new HitKey(hit.testCase().id(), hit.evidence(), hit.missingEvidence()))
            .toList();
    groups.merge(
        new GroupKey(keys, versions),
        new ExceptionGroup(hits, versions, entryName, line, exception, 1),
        ExceptionGroup::add);
  }

  /** Splits a line at its last exception class; the class is empty if the line names none. */
  private static Cause parseMessageLine(String line) {
    List<MatchResult> classes = TraceScanner.findExceptionClasses(line);
    if (classes.isEmpty()) {
      return new Cause("", line.strip(), List.of());
    }
    MatchResult last = classes.get(classes.size() - 1);
    return new Cause(last.group(1), line.substring(last.end()).strip(), List.of());
  }
}
