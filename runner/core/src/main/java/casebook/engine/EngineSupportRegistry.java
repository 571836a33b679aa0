package casebook.engine;

import static java.util.Comparator.comparing;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toUnmodifiableMap;

import casebook.io.InvalidInputException;
import casebook.io.NameSuggester;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeSet;

/** The registered {@link EngineSupport} implementations, by name. */
public final class EngineSupportRegistry {
  // Under the JUnit adapter, the context class loader cannot see the runner.
  private static final Map<String, EngineSupport> SUPPORTS =
      ServiceLoader.load(EngineSupport.class, EngineSupport.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::get)
          .collect(toUnmodifiableMap(EngineSupport::getName, identity()));

  private EngineSupportRegistry() {}

  /** Returns the support called {@code name}, or one without capabilities. */
  public static EngineSupport getSupport(String name) {
    return SUPPORTS.getOrDefault(name, () -> name);
  }

  /** Returns {@code name}, or throws {@link InvalidInputException} if it is not registered. */
  public static String requireRegistered(String name) {
    if (!SUPPORTS.containsKey(name)) {
      throw new InvalidInputException(
          NameSuggester.formatUnknownName("support", name, new TreeSet<>(SUPPORTS.keySet())));
    }
    return name;
  }

  /** Returns every registered support, ordered by name. */
  public static List<EngineSupport> listSupports() {
    return SUPPORTS.values().stream().sorted(comparing(EngineSupport::getName)).toList();
  }
}
