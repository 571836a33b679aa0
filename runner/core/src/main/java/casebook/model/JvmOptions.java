package casebook.model;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The configuration of a case's worker JVM.
 *
 * @param locale a language tag, such as {@code tr-TR}
 * @param isolated whether each run gets a JVM of its own
 * @param timeout for one run, the engine's start included
 */
public record JvmOptions(
    String timeZone,
    String locale,
    String charset,
    List<String> flags,
    boolean isolated,
    Duration timeout) {
  public static final JvmOptions DEFAULT =
      new JvmOptions("UTC", "en-US", "UTF-8", List.of(), false, Duration.ofMinutes(2));

  /** Returns a copy that keeps only the time zone, locale and charset. */
  public JvmOptions with(List<String> otherFlags, boolean otherIsolated, Duration otherTimeout) {
    return new JvmOptions(timeZone, locale, charset, otherFlags, otherIsolated, otherTimeout);
  }

  /** Returns the flags that pin the time zone, locale and charset, and then the case's own. */
  public List<String> toCommandLine() {
    Locale parsed = Locale.forLanguageTag(locale);
    return Stream.concat(
            Stream.of(
                "-Duser.timezone=" + timeZone,
                "-Duser.language=" + parsed.getLanguage(),
                "-Duser.country=" + parsed.getCountry(),
                "-Dfile.encoding=" + charset),
            flags.stream())
        .toList();
  }
}
