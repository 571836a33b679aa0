package casebook.commands.debug;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * A suggested breakpoint.
 *
 * @param location an exception's class, a method, or a file and line
 * @param jdbCommand the jdb command that sets it, or null if the location does not determine one
 */
public record Breakpoint(
    @JsonProperty("place") String location,
    @JsonProperty("why") String reason,
    @JsonProperty("jdb") @Nullable String jdbCommand) {
  static Breakpoint ofMethod(String className, String method, String reason) {
    return new Breakpoint(className + "." + method, reason, "stop in " + className + "." + method);
  }
}
