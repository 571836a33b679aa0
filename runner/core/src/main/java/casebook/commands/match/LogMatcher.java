package casebook.commands.match;

import static java.util.Comparator.comparing;

import casebook.commands.match.HitResolver.ResolvedHit;
import casebook.commands.match.HitResolver.Status;
import casebook.commands.match.LogMatchResult.Entry;
import casebook.commands.match.LogMatchResult.RuledOutCase;
import casebook.commands.match.LogScanner.ExceptionGroup;
import casebook.io.InvalidInputException;
import casebook.io.SecretMasker;
import casebook.model.Case;
import casebook.model.Cause;
import casebook.model.Clue;
import casebook.results.Advice;
import casebook.results.CaseResult;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the cases that a log identifies, and those that it only resembles. */
public final class LogMatcher {
  private static final Comparator<Occurrence> STRONGEST_FIRST =
      comparing((Occurrence occurrence) -> occurrence.resolved.status())
          .thenComparing(
              occurrence -> occurrence.resolved.hit().evidence() == Evidence.MESSAGE_ONLY)
          .thenComparing(occurrence -> occurrence.resolved.hit().missingEvidence().size())
          .thenComparing(occurrence -> occurrence.resolved.hit().evidence());

  private final CaseMatcher matcher;
  private final HitResolver resolver = new HitResolver();

  private record Occurrence(ResolvedHit resolved, ExceptionGroup group) {
    String getCaseId() {
      return resolved.hit().testCase().id();
    }
  }

  public LogMatcher(List<Case> cases) {
    matcher = new CaseMatcher(cases);
  }

  public static LogMatchResult matchLog(MatchRequest request) {
    LogMatcher logMatcher = new LogMatcher(request.cases());
    Path logFile = request.logFile();
    return logFile == null
        ? logMatcher.matchStream(request.standardInput(), "standard input")
        : logMatcher.matchFile(logFile);
  }

  public LogMatchResult matchFile(Path log) {
    try (InputStream input = Files.newInputStream(log)) {
      return matchStream(input, log.toString());
    } catch (NoSuchFileException e) {
      throw new InvalidInputException(log + ": no such file");
    } catch (IOException e) {
      throw createReadError(log.toString(), e);
    }
  }

  /**
   * Reads {@code log} to its end, and does not close it.
   *
   * @param name the name of the log in an error message
   */
  public LogMatchResult matchStream(InputStream log, String name) {
    LogScanner scanner = new LogScanner(matcher);
    try {
      new LogReader(scanner).read(log);
    } catch (IOException e) {
      throw createReadError(name, e);
    }
    scanner.finishFile();
    List<Occurrence> occurrences = new ArrayList<>();
    for (ExceptionGroup group : scanner.listGroups()) {
      resolver
          .resolve(group.hits(), engine -> scanner.getVersions(group, engine))
          .forEach(resolved -> occurrences.add(new Occurrence(resolved, group)));
    }
    occurrences.sort(STRONGEST_FIRST);
    return createResult(occurrences, scanner.getTraceCount());
  }

  private LogMatchResult createResult(List<Occurrence> sortedOccurrences, long traceCount) {
    Map<String, Occurrence> strongest = new LinkedHashMap<>();
    Map<String, Long> counts = new HashMap<>();
    for (Occurrence occurrence : sortedOccurrences) {
      Occurrence first = strongest.computeIfAbsent(occurrence.getCaseId(), unused -> occurrence);
      if (first.resolved.status() == occurrence.resolved.status()) {
        counts.merge(occurrence.getCaseId(), occurrence.group.count(), Long::sum);
      }
    }
    List<Entry> cases = new ArrayList<>();
    List<Entry> candidates = new ArrayList<>();
    List<RuledOutCase> ruledOut = new ArrayList<>();
    strongest.forEach(
        (id, occurrence) -> {
          Status status = occurrence.resolved.status();
          if (status == Status.RULED_OUT) {
            ruledOut.add(new RuledOutCase(id, occurrence.resolved.releases()));
          } else {
            (status == Status.IDENTIFIED ? cases : candidates)
                .add(createEntry(occurrence, counts.getOrDefault(id, 0L)));
          }
        });
    return new LogMatchResult(
        cases, candidates, ruledOut, traceCount, LogDialects.listTraceAdvice());
  }

  private Entry createEntry(Occurrence occurrence, long count) {
    ResolvedHit resolved = occurrence.resolved;
    Case testCase = resolved.hit().testCase();
    ReleaseHistory history = resolver.getHistory(testCase);
    Clue clue = testCase.clue();
    SecretMasker masker = SecretMasker.create();
    String entryName = occurrence.group.entryName();
    Cause exception = occurrence.group.exception();
    // The later lines of a message may hold the user's data, or other lines of the log.
    Cause summary =
        new Cause(
            exception.className(),
            masker.mask(exception.message()).lines().findFirst().orElse(""),
            exception.findThrowingFrame().map(masker::mask).stream().toList());
    return new Entry(
        CaseResult.of(testCase),
        resolved.hit().evidence(),
        entryName.isEmpty() ? null : masker.mask(entryName),
        occurrence.group.line(),
        count,
        summary,
        resolved.similarCaseIds(),
        resolved.releases(),
        resolved.hit().missingEvidence(),
        clue == null ? null : clue.trigger(),
        history.describeAffected(),
        history.describeFixed(),
        history.describeUnmeasured(),
        testCase.getWorkarounds().stream()
            .map(side -> Advice.summarizeWorkaround(testCase, side))
            .toList(),
        testCase.getWorkarounds().stream()
            .flatMap(side -> Advice.describeWorkaround(testCase, side).stream())
            .toList());
  }

  private static InvalidInputException createReadError(String name, IOException cause) {
    return new InvalidInputException(
        name
            + ": cannot be read: "
            + (cause.getMessage() == null ? cause.getClass().getSimpleName() : cause.getMessage()));
  }
}
