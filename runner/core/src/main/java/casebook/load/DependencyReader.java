package casebook.load;

import casebook.io.YamlValue;
import casebook.model.Dependency;
import java.util.List;

/** Reads a list of Maven dependencies in a case or an engine definition. */
final class DependencyReader {
  private DependencyReader() {}

  static List<Dependency> readAll(YamlValue parent, String key) {
    return parent.getList(key).stream().map(DependencyReader::read).toList();
  }

  private static Dependency read(YamlValue value) {
    if (value.isScalar()) {
      return value.parse(coordinates -> new Dependency(coordinates, List.of()));
    }
    List<String> exclusions = value.requireKnownKeys("artifact", "exclude").getTextList("exclude");
    return value.get("artifact").parse(coordinates -> new Dependency(coordinates, exclusions));
  }
}
