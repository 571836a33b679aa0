package casebook.model;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/** The versions from {@code from}, inclusive, to {@code before}, exclusive. Null is unbounded. */
public record VersionRange(
    @JsonProperty("from") @Nullable String from, @JsonProperty("before") @Nullable String before) {
  public boolean contains(Version version) {
    return (from == null || !version.isBefore(new Version(from)))
        && (before == null || version.isBefore(new Version(before)));
  }
}
