package casebook.commands.export;

import casebook.io.SourceRegions;
import casebook.io.Template;
import casebook.model.JavaSource;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the worker and driver sources that a set of sources references, transitively. No list of
 * classes exists, so a class that is added to the worker or to a driver is exported when it is
 * used.
 */
final class SourceClosure {
  private static final String WORKER_PACKAGE = "casebook.worker.";
  // Group 1 is the package with its last dot, if the name is qualified.
  private static final Pattern CLASS_NAME =
      Pattern.compile("(?<![\\w.])((?:[a-z]\\w*+\\.)*+)([A-Z](?=\\w*[a-z])\\w*+)");
  private static final Pattern PACKAGE_IN_SCOPE =
      Pattern.compile("(?m)^(?:package\\s+([\\w.]+)|import\\s+([a-z\\d_.]+)\\.\\*)\\s*;");

  private final Map<String, JavaSource> driverSources = new TreeMap<>();
  private final Map<String, JavaSource> found = new TreeMap<>();
  private final Set<String> visitedNames = new HashSet<>();
  private final Queue<JavaSource> pending = new ArrayDeque<>();

  private SourceClosure() {}

  /**
   * Returns the sources that {@code roots} need, from the worker and from {@code driverSources}.
   */
  static List<JavaSource> compute(
      Collection<JavaSource> roots, Collection<JavaSource> driverSources) {
    SourceClosure closure = new SourceClosure();
    driverSources.forEach(source -> closure.driverSources.put(source.getClassName(), source));
    closure.pending.addAll(roots);
    while (!closure.pending.isEmpty()) {
      closure.visitReferences(closure.pending.remove().text());
    }
    return List.copyOf(closure.found.values());
  }

  private void visitReferences(String text) {
    List<String> packages =
        PACKAGE_IN_SCOPE
            .matcher(text)
            .results()
            .map(match -> (match.group(1) == null ? match.group(2) : match.group(1)) + ".")
            .toList();
    SourceRegions regions = SourceRegions.ofJava(text);
    Matcher name = CLASS_NAME.matcher(text);
    while (name.find()) {
      if (!regions.isInComment(name.start()) && !regions.isInLiteral(name.start())) {
        visitClass(name.group());
        if (name.group(1).isEmpty()) {
          packages.forEach(prefix -> visitClass(prefix + name.group(2)));
        }
      }
    }
  }

  private void visitClass(String className) {
    if (!visitedNames.add(className)) {
      return;
    }
    JavaSource source = driverSources.get(className);
    String resource = className.substring(className.indexOf('.') + 1).replace('.', '/') + ".java";
    if (className.startsWith(WORKER_PACKAGE) && SourceClosure.class.getResource(resource) != null) {
      source = new JavaSource(resource, Template.read(SourceClosure.class, resource));
    }
    if (source != null) {
      found.put(className, source);
      pending.add(source);
    }
  }
}
