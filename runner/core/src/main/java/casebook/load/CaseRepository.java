package casebook.load;

import static java.util.Objects.requireNonNull;

import casebook.io.InvalidInputException;
import casebook.io.NameSuggester;
import casebook.io.TextFiles;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.model.InvalidCase;
import casebook.model.Tickets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A directory of cases, with the fixtures that they may use. Cases are read lazily. */
public final class CaseRepository {
  private final Path rootDirectory;
  private final FixtureRepository fixtures;
  private final SortedMap<String, Path> directoriesById = new TreeMap<>();

  /**
   * Opens a repository.
   *
   * @param home Casebook's installation directory, which holds the bundled fixtures
   * @param rootDirectory a directory of case directories, or one case's directory
   */
  public CaseRepository(Path home, Path rootDirectory) {
    this(home, rootDirectory, List.of());
  }

  /**
   * Opens a repository with additional cases.
   *
   * @param caseDirectories case directories, each of which hides a case of {@code rootDirectory}
   *     with its id
   */
  public CaseRepository(Path home, Path rootDirectory, List<Path> caseDirectories) {
    if (!Files.isDirectory(rootDirectory)) {
      throw new InvalidInputException(rootDirectory + ": no such directory of cases");
    }
    Path absolute = rootDirectory.toAbsolutePath().normalize();
    boolean isSingleCase = Files.exists(rootDirectory.resolve(Case.FILE));
    this.rootDirectory = rootDirectory;
    directoriesById.putAll(
        isSingleCase
            ? Map.of(TextFiles.getFileName(absolute), absolute)
            : CaseFinder.findCases(rootDirectory));
    Path userFixtures =
        isSingleCase
            ? findFixturesOfCase(absolute)
            : rootDirectory.resolve(FixtureRepository.DIRECTORY);
    Path bundledFixtures = home.resolve(FixtureRepository.DIRECTORY);
    for (Path directory : caseDirectories) {
      Path normalized = directory.toAbsolutePath().normalize();
      directoriesById.put(TextFiles.getFileName(normalized), normalized);
      userFixtures = selectFixtures(userFixtures, findFixturesOfCase(normalized));
    }
    this.fixtures = new FixtureRepository(List.of(userFixtures, bundledFixtures));
  }

  /** Returns the case directory at the path {@code name}, unless {@code name} is a plain id. */
  public static Optional<Path> findCaseDirectory(String name) {
    boolean isPath =
        (name.contains("/") && !name.equals("/")) || name.equals(".") || name.equals("..");
    return isPath
        ? Optional.of(Path.of(name)).filter(CaseFinder::isCaseDirectory)
        : Optional.empty();
  }

  /** The fixtures beside a case or, if the case is in a group such as spark/, beside its group. */
  private static Path findFixturesOfCase(Path caseDirectory) {
    Path besideCase = caseDirectory.resolveSibling(FixtureRepository.DIRECTORY);
    Path besideGroup = caseDirectory.resolve("../../" + FixtureRepository.DIRECTORY).normalize();
    boolean isGrouped =
        !Files.isDirectory(besideCase)
            && Stream.of("engines", "builders", "drivers", "locks")
                .anyMatch(name -> Files.isDirectory(besideGroup.resolve(name)));
    return isGrouped ? besideGroup : besideCase;
  }

  /** Returns the directory that exists. An engine name has one definition in a command. */
  private static Path selectFixtures(Path first, Path second) {
    if (!Files.isDirectory(first)) {
      return second;
    }
    if (Files.isDirectory(second) && !isSameDirectory(first, second)) {
      throw new InvalidInputException(
          "the named cases have different fixtures, "
              + first
              + " and "
              + second
              + "; run them in separate commands");
    }
    return first;
  }

  private static boolean isSameDirectory(Path first, Path second) {
    try {
      return Files.isSameFile(first, second);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public FixtureRepository getFixtures() {
    return fixtures;
  }

  /** Returns the directory of the case {@code id}, if it exists. */
  public Optional<Path> findDirectory(String id) {
    return Optional.ofNullable(directoriesById.get(id));
  }

  public Path getDirectory() {
    return rootDirectory;
  }

  /** Reads one case, by its id or the path of its directory. */
  public Case get(String name) {
    String id = resolveId(name);
    return CaseReader.read(id, requireNonNull(directoriesById.get(id)), fixtures);
  }

  /** Returns the {@code case.yaml} of a case, which may be invalid. */
  public Path getCaseFile(String name) {
    return requireNonNull(directoriesById.get(resolveId(name))).resolve(Case.FILE);
  }

  /** Reads a case with {@code yaml} as its {@code case.yaml}. The answers may be missing. */
  public Case readDraft(String name, String yaml) {
    String id = resolveId(name);
    return CaseReader.readDraft(id, requireNonNull(directoriesById.get(id)), fixtures, yaml);
  }

  /** Returns the case with the id {@code name}, or else all cases that cite it as a ticket. */
  public List<Case> find(String name) {
    if (directoriesById.containsKey(name)) {
      return List.of(get(name));
    }
    String ticket = Tickets.normalize(name);
    List<Case> citingCases =
        select(List.of()).cases().stream()
            .filter(
                testCase ->
                    testCase.upstream().stream()
                        .map(Tickets::normalize)
                        .anyMatch(ticket::equalsIgnoreCase))
            .toList();
    if (citingCases.isEmpty() && Tickets.isTicket(ticket)) {
      throw new InvalidInputException("ticket " + ticket + ": no case covers it");
    }
    return citingCases.isEmpty() ? List.of(get(name)) : citingCases;
  }

  /** Reads the named cases in order, or all cases if none is named. An unknown name is an error. */
  public CaseSelection select(List<String> names) {
    if (directoriesById.isEmpty()) {
      throw new InvalidInputException(
          rootDirectory + ": holds no case; a case is a directory with a " + Case.FILE);
    }
    List<Case> cases = new ArrayList<>();
    List<InvalidCase> invalid = new ArrayList<>();
    for (String id :
        names.isEmpty()
            ? directoriesById.keySet()
            : names.stream().map(this::resolveId).distinct().toList()) {
      try {
        cases.add(get(id));
      } catch (InvalidInputException e) {
        invalid.add(new InvalidCase(id, String.valueOf(e.getMessage())));
      }
    }
    return new CaseSelection(List.copyOf(cases), List.copyOf(invalid));
  }

  private String resolveId(String name) {
    Path directory = findCaseDirectory(name).orElse(null);
    String id =
        directory == null
            ? name.replaceFirst("/+$", "")
            : TextFiles.getFileName(directory.toAbsolutePath().normalize());
    if (id.contains("/")) {
      throw new InvalidInputException(name + ": not a case directory; it has no " + Case.FILE);
    }
    Path knownDirectory = directoriesById.get(id);
    if (knownDirectory == null) {
      throw new InvalidInputException(
          NameSuggester.formatUnknownName("case", id, directoriesById.keySet()));
    }
    if (directory != null && !isSameDirectory(directory, knownDirectory)) {
      throw new InvalidInputException(
          name
              + " and "
              + knownDirectory
              + " both have the id `"
              + id
              + "`; run them in separate commands");
    }
    return id;
  }
}
