package casebook.commands.match;

import casebook.engine.EngineSupport;
import casebook.engine.EngineSupportRegistry;
import casebook.engine.LogDialect;
import casebook.engine.LogDialect.ContextMatch;
import casebook.model.Engine;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Applies the {@link LogDialect} of every engine, because a log does not declare its engine. */
final class LogDialects {
  private static final Map<String, LogDialect> DIALECTS = loadDialects();

  private LogDialects() {}

  /** Returns the dialects by the name of their engine support. */
  static Map<String, LogDialect> getDialects() {
    return DIALECTS;
  }

  static boolean isSharedFrame(String frame) {
    return DIALECTS.values().stream().anyMatch(dialect -> dialect.isSharedFrame(frame));
  }

  static boolean isRethrowFrame(String frame) {
    return DIALECTS.values().stream().anyMatch(dialect -> dialect.isRethrowFrame(frame));
  }

  static boolean hasErrorCode(String line, String className) {
    return DIALECTS.values().stream().anyMatch(dialect -> dialect.hasErrorCode(line, className));
  }

  static ContextMatch compareQueryContext(String message, String function) {
    return DIALECTS.values().stream()
        .map(dialect -> dialect.compareQueryContext(message, function))
        .filter(match -> match != ContextMatch.UNKNOWN)
        .findFirst()
        .orElse(ContextMatch.UNKNOWN);
  }

  static Optional<String> findDetachedMessage(String text) {
    return DIALECTS.values().stream()
        .flatMap(dialect -> dialect.findDetachedMessage(text).stream())
        .findFirst();
  }

  static List<String> listTraceAdvice() {
    return DIALECTS.values().stream().map(LogDialect::getTraceAdvice).toList();
  }

  /** Returns the dialect that {@code className} belongs to, or else that of {@code engine}. */
  static Optional<LogDialect> findDialect(String className, Engine engine) {
    return DIALECTS.values().stream()
        .filter(dialect -> dialect.isEngineClass(className))
        .findFirst()
        .or(() -> EngineSupport.of(engine).getLogDialect());
  }

  private static Map<String, LogDialect> loadDialects() {
    Map<String, LogDialect> dialects = new TreeMap<>();
    for (EngineSupport support : EngineSupportRegistry.listSupports()) {
      support.getLogDialect().ifPresent(dialect -> dialects.put(support.getName(), dialect));
    }
    return Collections.unmodifiableMap(dialects);
  }
}
