package casebook.commands.match;

import static java.util.Objects.requireNonNullElse;

import casebook.commands.match.CaseMatcher.Hit;
import casebook.engine.LogDialect.ContextMatch;
import casebook.model.Answer;
import casebook.model.Case;
import casebook.model.Cause;
import casebook.model.Clue;
import casebook.model.JavaSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One error of a case's symptom, with the case's clue. */
final class ErrorSignature {
  /** A shorter literal occurs in unrelated lines, unless the exception's class precedes it. */
  private static final int MIN_DISTINCTIVE_LENGTH = 18;

  // Compilers number anonymous classes and generated methods differently in each build and query.
  private static final Pattern SYNTHETIC_NUMBER = Pattern.compile("(?<=[$_]|Stage)\\d++");

  private final Case testCase;
  private final Clue clue;
  private final String className;
  private final String classSuffix;
  private final String frame;
  private final @Nullable MessagePattern message;

  ErrorSignature(Case testCase, String className, String frame, @Nullable String message) {
    this.testCase = testCase;
    this.clue = requireNonNullElse(testCase.clue(), Clue.NONE);
    this.className = className;
    String simpleName = toSimpleName(className);
    this.classSuffix =
        LogDialects.findDialect(className, testCase.getEngine())
            .map(dialect -> dialect.toClientClassName(simpleName))
            .orElse(simpleName);
    this.frame = normalizeFrame(frame);
    this.message = message == null ? null : new MessagePattern(message, clue.names());
  }

  static List<ErrorSignature> listOf(Case testCase) {
    List<ErrorSignature> signatures = new ArrayList<>();
    for (Answer answer : testCase.claim().symptom()) {
      if (answer instanceof Answer.Thrown thrown && thrown.frame() != null) {
        signatures.add(
            new ErrorSignature(testCase, thrown.className(), thrown.frame(), thrown.message()));
      }
    }
    return signatures;
  }

  static String normalizeFrame(String frame) {
    return SYNTHETIC_NUMBER.matcher(frame).replaceAll("");
  }

  String getCaseId() {
    return testCase.id();
  }

  String getClassName() {
    return className;
  }

  /** Returns text that a line contains if {@link #matchMessage} accepts it. */
  Optional<String> findKeyword() {
    if (message == null) {
      return Optional.empty();
    }
    String literal = message.getLongestLiteral();
    return Optional.of(
        literal.length() >= KeywordFilter.MIN_KEYWORD_LENGTH ? literal : toSimpleName(className));
  }

  boolean hasSimilarMessage(String text) {
    return message != null && message.matchesSimilar(text);
  }

  /** Compares an exception of this signature's class, whose throwing frame is normalized. */
  Optional<Hit> matchTrace(Cause exception, String throwingFrame) {
    String text = exception.message();
    if (!throwingFrame.contains(frame)
        || (message != null && !message.matchesSimilar(text))
        || isContradictedBy(text)) {
      return Optional.empty();
    }
    Evidence evidence = Evidence.FRAME_ONLY;
    if (message != null) {
      evidence = message.matchesExactly(text) ? Evidence.MESSAGE : Evidence.SIMILAR_MESSAGE;
    }
    return Optional.of(new Hit(testCase, evidence, listMissingEvidence(exception, throwingFrame)));
  }

  /** Compares a log line, followed by the lines after it, that has no frames. */
  Optional<Hit> matchMessage(String text) {
    if (message == null || !text.contains(message.getLongestLiteral())) {
      return Optional.empty();
    }
    int lineEnd = text.indexOf('\n');
    String line = lineEnd < 0 ? text : text.substring(0, lineEnd);
    int literalLength = message.getLongestLiteral().length();
    int classIndex = line.lastIndexOf(classSuffix);
    boolean matches =
        literalLength < KeywordFilter.MIN_KEYWORD_LENGTH
            ? classIndex >= 0 && message.matchesExactly(line.substring(classIndex))
            : message.matchesSimilar(line)
                && (literalLength >= MIN_DISTINCTIVE_LENGTH
                    || classIndex >= 0
                    || LogDialects.hasErrorCode(line, className));
    if (!matches || isContradictedBy(text)) {
      return Optional.empty();
    }
    String nextStep =
        "get the whole stack trace, with each `Caused by`, from the log of the process that failed";
    MissingEvidence noFrames =
        new MissingEvidence(
            "the log has the message without the frames of the exception that carried it",
            LogDialects.findDialect(className, testCase.getEngine())
                .map(dialect -> nextStep + "; " + dialect.getTraceAdvice())
                .orElse(nextStep));
    return Optional.of(
        new Hit(
            testCase,
            Evidence.MESSAGE_ONLY,
            clue.ambiguous() ? List.of(noFrames, describeAmbiguity()) : List.of(noFrames)));
  }

  private boolean isContradictedBy(String text) {
    String function = clue.function();
    return !clue.matches(text)
        || (function != null
            && LogDialects.compareQueryContext(text, function) == ContextMatch.OTHER_EXPRESSION);
  }

  private List<MissingEvidence> listMissingEvidence(Cause exception, String throwingFrame) {
    List<MissingEvidence> missing = new ArrayList<>();
    if (clue.ambiguous() || (LogDialects.isSharedFrame(throwingFrame) && !clue.addsEvidence())) {
      missing.add(describeAmbiguity());
    }
    String function = clue.function();
    if (function != null
        && LogDialects.compareQueryContext(exception.message(), function) == ContextMatch.UNKNOWN) {
      missing.add(
          new MissingEvidence(
              "the message does not say which expression failed",
              "rerun the query without "
                  + function
                  + ": if it still fails, this is not the cause"));
    }
    for (String required : clue.frames()) {
      if (exception.frames().stream().noneMatch(actual -> actual.contains(required))) {
        missing.add(
            new MissingEvidence(
                "the trace has no frame in " + required,
                "get the untruncated trace: without that frame, it is probably another fault"));
      }
    }
    if (isOtherClassWithSameName(throwingFrame)) {
      missing.add(
          new MissingEvidence(
              "the class that threw only has the same name as a class of the case",
              "compare your class with the diff in `casebook show " + testCase.id() + "`"));
    }
    return List.copyOf(missing);
  }

  private MissingEvidence describeAmbiguity() {
    return new MissingEvidence(
        "other faults throw the same exception from the same frame",
        CaseMatcher.describeExperiment(testCase));
  }

  /** Whether the symptom's frame is in a source of the case, and the log's is in another class. */
  private boolean isOtherClassWithSameName(String throwingFrame) {
    List<String> ownClasses =
        JavaSource.of(testCase.getFailingSide()).stream()
            .filter(
                source -> frame.startsWith(toSimpleName(source.name().replace(".java", "")) + "."))
            .map(JavaSource::getClassName)
            .toList();
    return !ownClasses.isEmpty()
        && ownClasses.stream().noneMatch(name -> throwingFrame.startsWith(name + "."));
  }

  private static String toSimpleName(String name) {
    return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('/')) + 1);
  }
}
