package casebook.commands.debug;

import casebook.model.Answer;
import casebook.model.Case;
import casebook.model.JavaSource;
import casebook.model.Side;
import com.github.difflib.DiffUtils;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Derives breakpoints from the case's symptom, its fix and its script. */
final class Breakpoints {
  private static final int MAX_CHANGES = 5;
  private static final Pattern FRAME = Pattern.compile("([\\w.$]+)\\.([\\w$<>]+)(\\(.*)?");
  private static final String CLASS_SUFFIX = ".class";
  private static final String SYMPTOM_FRAME_REASON = "the symptom's frame";

  private final Set<Breakpoint> breakpoints = new LinkedHashSet<>();
  private final Set<Path> jars = new HashSet<>();

  Breakpoints(Case testCase, Side side, List<Path> classPath) throws IOException {
    List<JavaSource> sources = JavaSource.of(side);
    for (Answer answer : testCase.claim().symptom()) {
      if (answer instanceof Answer.Thrown error) {
        if (side.role() == Side.Role.FAILING) {
          breakpoints.add(
              new Breakpoint(
                  error.className(), "the symptom's exception", "catch " + error.className()));
        }
        Matcher frame = FRAME.matcher(String.valueOf(error.frame()));
        if (frame.matches()) {
          addFrameBreakpoints(frame.group(1), frame.group(2), sources, classPath);
        }
      }
    }
    if (side.role() == Side.Role.FAILING || side.role() == Side.Role.FIXED) {
      addDiffBreakpoints(
          sources,
          JavaSource.of(
              side.role() == Side.Role.FIXED
                  ? testCase.getFailingSide()
                  : testCase.getFixedSide()));
    }
    String script = side.script().getClassName();
    if (script == null) {
      JavaSource.sqlEntry(side.release().engine())
          .ifPresent(
              location ->
                  breakpoints.add(new Breakpoint(location, "where each statement starts", null)));
    }
    breakpoints.add(
        script == null
            ? Breakpoint.ofMethod(
                "casebook.worker.internal.ObservedStep", "after", "before the first statement")
            : Breakpoint.ofMethod(script, "observe", "the start of what is observed"));
  }

  List<Breakpoint> listAll() {
    return new ArrayList<>(breakpoints);
  }

  /** Whether {@code jar} contains the class of a breakpoint. */
  boolean hasBreakpointIn(Path jar) {
    return jars.contains(jar);
  }

  /** A case names a frame without its package, which a debugger needs. */
  private void addFrameBreakpoints(
      String type, String method, List<JavaSource> sources, List<Path> classPath)
      throws IOException {
    String outer = type.replaceFirst("\\$.*", "");
    sources.stream()
        .map(JavaSource::getClassName)
        .filter(name -> hasNameSuffix(name, outer))
        .forEach(
            name ->
                breakpoints.add(
                    Breakpoint.ofMethod(
                        name + type.substring(outer.length()), method, SYMPTOM_FRAME_REASON)));
    for (Path jar : classPath) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        zip.stream()
            .map(ZipEntry::getName)
            .filter(name -> name.endsWith(CLASS_SUFFIX) && !name.startsWith("META-INF/"))
            .map(name -> name.substring(0, name.length() - CLASS_SUFFIX.length()).replace('/', '.'))
            .filter(name -> hasNameSuffix(name, type))
            .forEach(
                name -> {
                  breakpoints.add(Breakpoint.ofMethod(name, method, SYMPTOM_FRAME_REASON));
                  jars.add(jar);
                });
      }
    }
  }

  private void addDiffBreakpoints(List<JavaSource> sources, List<JavaSource> otherSources) {
    sources.stream()
        .flatMap(
            source ->
                otherSources.stream()
                    .filter(other -> other.name().equals(source.name()))
                    .flatMap(
                        other ->
                            DiffUtils.diff(
                                source.text().lines().toList(), other.text().lines().toList())
                                .getDeltas()
                                .stream())
                    .filter(
                        change ->
                            Stream.of(change.getSource(), change.getTarget())
                                .flatMap(chunk -> chunk.getLines().stream())
                                .anyMatch(line -> !line.startsWith("import ")))
                    .map(change -> source.getPath() + ":" + (change.getSource().getPosition() + 1)))
        .limit(MAX_CHANGES)
        .forEach(location -> breakpoints.add(new Breakpoint(location, "changed by the fix", null)));
  }

  private static boolean hasNameSuffix(String className, String suffix) {
    return className.equals(suffix) || className.endsWith("." + suffix);
  }
}
