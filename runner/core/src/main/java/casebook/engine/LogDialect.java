package casebook.engine;

import java.util.List;
import java.util.Optional;

/**
 * The conventions of an engine's logs, error messages and stack traces. A log does not declare its
 * engine, so each method may receive any engine's text.
 */
public interface LogDialect {
  /** How the query context of an error message relates to a function. */
  enum ContextMatch {
    SAME_FUNCTION,
    OTHER_EXPRESSION,
    UNKNOWN
  }

  /** Returns the literals that precede the engine's version in its start-up lines. */
  List<String> listStartupPrefixes();

  /** Returns the file name prefixes of the jars that have the engine's version. */
  List<String> listJarPrefixes();

  /** Whether the class belongs to the engine. */
  boolean isEngineClass(String className);

  /** Returns the part of an exception's simple class name that the engine's clients print. */
  String toClientClassName(String simpleName);

  /** Whether unrelated faults throw from {@code frame}, as from generated code. */
  boolean isSharedFrame(String frame);

  /** Whether {@code frame} throws an exception whose message quotes another process's exception. */
  boolean isRethrowFrame(String frame);

  /** Whether {@code line} has an error code that an exception of {@code className} may carry. */
  boolean hasErrorCode(String line, String className);

  /** Compares {@code function} with the expression that the message's query context points to. */
  ContextMatch compareQueryContext(String message, String function);

  /**
   * Returns the message in {@code text}, if a client printed it before the class and the frames.
   */
  Optional<String> findDetachedMessage(String text);

  /** Returns a clause that says how to make the engine's clients print stack traces. */
  String getTraceAdvice();
}
