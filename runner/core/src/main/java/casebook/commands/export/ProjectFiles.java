package casebook.commands.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.io.SecretMasker;
import casebook.io.SecretOccurrence;
import casebook.io.SecretVariables;
import casebook.io.SourceRegions;
import casebook.model.Side;
import casebook.worker.internal.Directories;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The source and data files of an exported project, with their secrets removed. */
final class ProjectFiles {
  private static final long MAX_DATA_BYTES = 64L << 20;

  private final SecretMasker masker;
  private final SecretVariables variables = new SecretVariables();
  private final Map<String, String> texts = new TreeMap<>();
  private final Map<Path, String> dataDirectories = new LinkedHashMap<>();
  private final Map<String, byte[]> maskedData = new TreeMap<>();
  private final SortedSet<String> maskedPaths = new TreeSet<>();

  ProjectFiles(SecretMasker masker) {
    this.masker = masker;
  }

  JavaExpressions createExpressions(boolean expandsPaths) {
    return new JavaExpressions(masker, variables, expandsPaths);
  }

  /** Adds a file that contains no secret. */
  void addText(String path, String text) {
    texts.put(path, text);
  }

  /** Adds a Java file with the secrets in its literals and comments masked, so that it compiles. */
  void addJavaSource(String path, String text) {
    addJavaSource(path, text, masker);
  }

  /** A common word in a driver's source is not the case's password, even if they are equal. */
  void addDriverSource(String path, String text) {
    addJavaSource(path, text, masker.withoutCommonWords());
  }

  private void addJavaSource(String path, String text, SecretMasker sourceMasker) {
    SourceRegions regions = SourceRegions.ofJava(text);
    String masked =
        SecretMasker.replace(
            text,
            sourceMasker.findSecrets(text),
            secret -> {
              if (regions.isInLiteral(secret.start()) || regions.isInComment(secret.start())) {
                return SecretMasker.MASK;
              }
              return Character.isDigit(text.charAt(secret.start())) ? "0" : secret.getValue(text);
            });
    if (!masked.equals(text)) {
      maskedPaths.add(path);
    }
    texts.put(path, masked);
  }

  /** Adds a side's data. Returns its path in the project, or null if the side has no data. */
  @Nullable String addData(Side side) throws IOException {
    Path source = side.data();
    if (source != null && !dataDirectories.containsKey(source)) {
      String path = dataDirectories.isEmpty() ? "data" : side.name() + "-data";
      dataDirectories.put(source, path);
      for (Path file : listData(source)) {
        maskData(file, path + "/" + source.relativize(file));
      }
    }
    return dataDirectories.get(source);
  }

  boolean hasData() {
    return !dataDirectories.isEmpty();
  }

  SortedSet<String> getMaskedPaths() {
    return maskedPaths;
  }

  List<String> getSecretVariables() {
    return variables.getNames().stream().map(JavaExpressions::toEnvironmentName).toList();
  }

  void writeTo(Path directory) throws IOException {
    texts.forEach((path, text) -> AtomicFiles.write(directory.resolve(path), text));
    for (Map.Entry<Path, String> data : dataDirectories.entrySet()) {
      Directories.copy(data.getKey(), directory.resolve(data.getValue()));
    }
    maskedData.forEach((path, bytes) -> AtomicFiles.write(directory.resolve(path), bytes));
  }

  private void maskData(Path file, String path) throws IOException {
    // ISO 8859-1 maps each byte to one character, so all other bytes are written back unchanged.
    String text = Files.readString(file, ISO_8859_1);
    if (text.indexOf('\0') >= 0) {
      if (masker.withoutCommonWords().containsKnownSecret(text)) {
        throw new InvalidInputException(
            "cannot export: the binary file " + file + " contains a secret of the case");
      }
      return;
    }
    List<SecretOccurrence> secrets = masker.findSecrets(text);
    if (!secrets.isEmpty()) {
      String masked = SecretMasker.replace(text, secrets, unused -> SecretMasker.MASK);
      maskedData.put(path, masked.getBytes(ISO_8859_1));
      maskedPaths.add(path);
    }
  }

  private static List<Path> listData(Path directory) throws IOException {
    List<Path> files;
    try (Stream<Path> paths = Files.walk(directory, FileVisitOption.FOLLOW_LINKS)) {
      files = paths.filter(Files::isRegularFile).toList();
    }
    if (files.stream().mapToLong(file -> file.toFile().length()).sum() > MAX_DATA_BYTES) {
      throw new InvalidInputException(
          "cannot export: "
              + directory
              + " is larger than the limit of "
              + (MAX_DATA_BYTES >> 20)
              + " MB; `casebook shrink` makes a smaller case");
    }
    return files;
  }
}
