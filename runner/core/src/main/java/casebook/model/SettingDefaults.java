package casebook.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The default values of an engine's settings by release. */
public final class SettingDefaults {
  public static final SettingDefaults NONE = new SettingDefaults(Map.of());

  private final Map<String, Map<String, String>> valuesByKey;

  /**
   * Creates the defaults.
   *
   * @param valuesByKey for each setting, its default by the first version that has that default; an
   *     empty value is an unknown default
   */
  public SettingDefaults(Map<String, Map<String, String>> valuesByKey) {
    this.valuesByKey = valuesByKey;
  }

  /**
   * Returns the releases on which setting {@code key} to {@code value} has no effect, because that
   * is the default or because the setting does not exist yet. Empty for an unknown key.
   */
  public List<VersionRange> findDefaultRanges(String key, String value) {
    NavigableMap<Version, String> defaults = new TreeMap<>();
    valuesByKey
        .getOrDefault(key, Map.of())
        .forEach((version, defaultValue) -> defaults.put(new Version(version), defaultValue));
    List<VersionRange> ranges = new ArrayList<>();
    if (!defaults.isEmpty()) {
      ranges.add(new VersionRange(null, defaults.firstKey().text()));
    }
    defaults.forEach(
        (version, defaultValue) -> {
          if (!defaultValue.isEmpty() && defaultValue.equalsIgnoreCase(value.strip())) {
            Version next = defaults.higherKey(version);
            ranges.add(new VersionRange(version.text(), next == null ? null : next.text()));
          }
        });
    return List.copyOf(ranges);
  }
}
