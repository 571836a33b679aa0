package casebook.model;

import casebook.io.InvalidInputException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.eclipse.aether.util.version.GenericVersionScheme;
import org.eclipse.aether.version.InvalidVersionSpecificationException;

/** A version, in Maven's order: 3.5.10 comes after 3.5.9. */
public record Version(String text) implements Comparable<Version> {
  private static final Pattern SYNTAX = Pattern.compile("[0-9][0-9A-Za-z._+-]*");
  private static final Map<String, org.eclipse.aether.version.Version> PARSED =
      new ConcurrentHashMap<>();

  public Version {
    if (!SYNTAX.matcher(text).matches()) {
      throw new InvalidInputException("`" + text + "` is not a version, such as 3.5.10");
    }
  }

  public boolean isBefore(Version other) {
    return compareTo(other) < 0;
  }

  /** Returns the release line, on which fixes are backported: 3.5 for 3.5.10, and 0 for 0.233. */
  public String getReleaseLine() {
    List<String> parts = List.of(text.split("\\.", -1));
    return String.join(".", parts.subList(0, parts.size() > 2 ? 2 : 1));
  }

  @Override
  public int compareTo(Version other) {
    int order =
        PARSED
            .computeIfAbsent(text, Version::parse)
            .compareTo(PARSED.computeIfAbsent(other.text, Version::parse));
    return order != 0 ? order : text.compareTo(other.text);
  }

  @Override
  public String toString() {
    return text;
  }

  private static org.eclipse.aether.version.Version parse(String text) {
    try {
      return new GenericVersionScheme().parseVersion(text);
    } catch (InvalidVersionSpecificationException e) {
      throw new IllegalArgumentException(text, e);
    }
  }
}
