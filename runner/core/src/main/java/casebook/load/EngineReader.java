package casebook.load;

import casebook.engine.EngineSupportRegistry;
import casebook.io.YamlValue;
import casebook.model.Engine;
import casebook.model.Fingerprints;
import casebook.model.SettingDefaults;
import casebook.model.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads an engine definition, {@code engines/NAME.yaml}, with its setting defaults. */
final class EngineReader {
  private final FixtureSearchPath searchPath;
  private final Fingerprints fingerprints;

  EngineReader(FixtureSearchPath searchPath) {
    this.searchPath = searchPath;
    this.fingerprints = FingerprintsReader.read(searchPath.directories());
  }

  Set<String> listNames() {
    return searchPath.listEntries("engines", ".yaml").keySet();
  }

  Engine read(String name) {
    YamlValue root = YamlValue.read(searchPath.getEntry("engine", ".yaml", name));
    root.requireKnownKeys(
        "title",
        "driver",
        "support",
        "jdk",
        "supportedJdks",
        "artifacts",
        "variables",
        "flags",
        "conf",
        "debugConf",
        "environment",
        "isolated",
        "backslashEscapes",
        "firstJars",
        "ranges",
        "releases",
        "follow",
        "cost");
    List<Engine.Range> ranges = new ArrayList<>(List.of(readRange(root)));
    for (YamlValue range : root.getList("ranges")) {
      ranges.add(
          readRange(
              range.requireKnownKeys(
                  "from", "before", "jdk", "supportedJdks", "artifacts", "variables", "flags")));
    }
    String support =
        root.find("support")
            .map(value -> value.parse(EngineSupportRegistry::requireRegistered))
            .orElseGet(() -> root.get("driver").asNonBlankText());
    return new Engine(
        name,
        root.find("title").map(YamlValue::asNonBlankText).orElse(name),
        root.get("driver").parse(driver -> searchPath.getEntry("driver", "", driver)),
        List.of(),
        support,
        EngineSupportRegistry.getSupport(support).getUserScriptGuard().orElse(null),
        root.getTextMap("conf"),
        root.getTextMap("debugConf"),
        root.getTextMap("environment"),
        root.getBoolean("isolated"),
        root.getBoolean("backslashEscapes"),
        root.getTextList("firstJars"),
        List.copyOf(ranges),
        root.getList("releases").stream()
            .map(release -> release.parse(Version::new))
            .distinct()
            .sorted()
            .toList(),
        searchPath.directories().stream()
            .map(directory -> directory.resolve("locks").resolve(name))
            .toList(),
        Optional.ofNullable(searchPath.listEntries("defaults", ".tsv").get(name))
            .map(SettingDefaultsReader::read)
            .orElse(SettingDefaults.NONE),
        fingerprints,
        root.find("follow")
            .map(value -> value.parse(Engine.Follow::parse))
            .orElse(Engine.Follow.NEWEST),
        root.find("cost")
            .map(cost -> cost.requireKnownKeys("start", "run"))
            .map(
                cost ->
                    new Engine.Cost(
                        cost.get("start").asPositiveInt(), cost.get("run").asPositiveInt()))
            .orElse(Engine.Cost.DEFAULT));
  }

  private static Engine.Range readRange(YamlValue range) {
    return new Engine.Range(
        range.find("from").map(from -> from.parse(Version::new)).orElse(null),
        range.find("before").map(before -> before.parse(Version::new)).orElse(null),
        range.find("jdk").map(YamlValue::asPositiveInt).orElse(null),
        range.getList("supportedJdks").stream().map(YamlValue::asPositiveInt).toList(),
        range.getTextMap("variables"),
        DependencyReader.readAll(range, "artifacts"),
        range.getTextList("flags"));
  }
}
