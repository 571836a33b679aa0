package casebook.model;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One exception of a chain. A frame reads {@code package.Class.method(File.java:1)}. */
public record Cause(
    @JsonProperty("class") String className,
    @JsonProperty("message") String message,
    @JsonProperty("frames") List<String> frames) {
  private static final Pattern PLATFORM =
      Pattern.compile("(java|javax|jdk|sun|com\\.sun|scala)\\.");

  /** Returns the first frame outside the JDK and Scala's library. */
  public Optional<String> findThrowingFrame() {
    return frames.stream().filter(frame -> !isPlatformFrame(frame)).findFirst();
  }

  public static boolean isPlatformFrame(String frame) {
    return PLATFORM.matcher(frame).lookingAt();
  }

  /** Returns the class name and the first line of the message. */
  public String getSummary() {
    return className + message.strip().lines().findFirst().map(line -> ": " + line).orElse("");
  }
}
