package casebook.model;

import casebook.io.InvalidInputException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A Maven artifact, with the {@code group:artifact} patterns of its exclusions.
 *
 * @param coordinates {@code group:artifact[:extension[:classifier]]:version}, optionally with
 *     variables
 */
public record Dependency(String coordinates, List<String> exclusions) {
  private static final Pattern COORDINATES = Pattern.compile("[\\w.${}-]+(:[\\w.${}+-]+){2,4}");

  public Dependency {
    if (!COORDINATES.matcher(coordinates).matches()) {
      throw new InvalidInputException(
          "`" + coordinates + "` is not of the form group:artifact:version");
    }
    for (String exclusion : exclusions) {
      if (!exclusion.matches("[^:\\s]+:[^:\\s]+")) {
        throw new InvalidInputException(
            "the exclusion `" + exclusion + "` is not of the form group:artifact");
      }
    }
    exclusions = List.copyOf(exclusions);
  }

  public boolean dependsOnRelease() {
    return coordinates.contains("${");
  }

  Dependency withVariables(Map<String, String> variables) {
    String substituted = coordinates;
    for (Map.Entry<String, String> variable : variables.entrySet()) {
      substituted = substituted.replace("${" + variable.getKey() + "}", variable.getValue());
    }
    if (substituted.contains("${")) {
      throw new InvalidInputException(
          "`" + coordinates + "` may use only the variables " + variables.keySet());
    }
    return new Dependency(substituted, exclusions);
  }
}
