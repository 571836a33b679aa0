package casebook.io;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Assigns a variable name to each distinct secret value. */
public final class SecretVariables {
  private final Map<String, String> namesByValue = new LinkedHashMap<>();
  private final Map<String, Integer> countsByName = new HashMap<>();

  /** Returns the name for {@code value}, which derives from {@code key} on first use. */
  public String assignName(String key, String value) {
    return namesByValue.computeIfAbsent(
        value,
        unused -> {
          String words = key.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_");
          String name = words.matches("[a-z].*") ? words : "secret";
          int count = countsByName.merge(name, 1, Integer::sum);
          return count == 1 ? name : name + "__" + count;
        });
  }

  /** The assigned names, in order of first use. */
  public List<String> getNames() {
    return List.copyOf(namesByValue.values());
  }
}
