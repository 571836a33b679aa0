package casebook.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The kinds of file that Casebook writes to an output directory, each with the signature at its
 * start. Ownership is decided by content, not by a marker in the directory, because CI restores
 * single files and a user may replace one. The signatures also match the files of earlier releases.
 */
public enum OutputFile {
  PAGE(
      "index\\.html",
      "(?s)<!doctype html>\n<html lang=\"en\">.*script-src 'sha256-.*<title>Casebook</title>"),
  SUMMARY(
      "summary\\.md",
      "\\*\\*Outage: .*\\*\\* All shards are missing\\.\n\n\\z"
          + "|(\\*\\*.*\n\n)?## Casebook([:;] \\d+ .*)?\n(\\z|\n(Verified at|Matrix at|###) )"),
  JUNIT_XML("junit\\.xml", "<\\?xml [^>]*>\n<testsuite name=\"casebook\" tests="),
  RESULTS(
      "(results|matrix|(verify|matrix)-shard-\\d+-of-\\d+)\\.json",
      createJsonSignature("command\"\\s*:\\s*\"(verify|matrix)")),
  HISTORY("history\\.json", createJsonSignature("verifications")),
  CATALOGUE("catalogue\\.json", createJsonSignature("(casesFolder|last|matrix|cases)")),
  JOURNAL("matrix-(un)?finished\\.jsonl", "\n\\{\"key\":\"");

  private static final int SIGNATURE_BYTES = 16 << 10;

  private final Pattern fileName;
  private final Pattern signature;

  OutputFile(String fileName, String signature) {
    this.fileName = Pattern.compile(fileName);
    this.signature = Pattern.compile(signature);
  }

  /** Throws if {@code directory} contains a file that Casebook would replace and did not write. */
  public static void checkDirectory(Path directory) {
    checkDirectory(directory, values());
  }

  /** Checks only the files of the given {@code kinds}. */
  static void checkDirectory(Path directory, OutputFile... kinds) {
    if (!Files.isDirectory(directory)) {
      return;
    }
    List<Path> foreignFiles;
    try (Stream<Path> files = Files.list(directory)) {
      foreignFiles =
          files
              // On a case-insensitive file system, writing index.html replaces Index.html.
              .map(file -> directory.resolve(TextFiles.getFileName(file).toLowerCase(Locale.ROOT)))
              .distinct()
              .filter(file -> Arrays.stream(kinds).anyMatch(kind -> kind.conflictsWith(file)))
              .sorted()
              .toList();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot list " + directory + ": " + e, e);
    }
    if (!foreignFiles.isEmpty()) {
      throw new InvalidInputException(
          "the output directory "
              + directory
              + " holds files that Casebook did not write and will not replace: "
              + foreignFiles.stream().map(TextFiles::getFileName).collect(Collectors.joining(", "))
              + "; move them, or pass another directory as --out");
    }
  }

  /** Throws if {@code file} exists and is not a page that Casebook wrote. */
  public static void checkPage(Path file) {
    if (!PAGE.isReplaceable(file)) {
      throw new InvalidInputException(
          file
              + " is not a page that Casebook wrote and will not be replaced; move it, or pass another file as --html");
    }
  }

  private boolean conflictsWith(Path file) {
    return fileName.matcher(TextFiles.getFileName(file)).matches() && !isReplaceable(file);
  }

  /** An empty file, such as one from {@code mktemp}, has no content to lose. */
  private boolean isReplaceable(Path file) {
    if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      return !Files.exists(file, NOFOLLOW_LINKS);
    }
    try (InputStream input = Files.newInputStream(file)) {
      String prefix = new String(input.readNBytes(SIGNATURE_BYTES), UTF_8);
      return prefix.isEmpty() || signature.matcher(prefix).lookingAt();
    } catch (NoSuchFileException deletedConcurrently) {
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + file + ": " + e, e);
    }
  }

  private static String createJsonSignature(String secondKey) {
    return "\\x{FEFF}?\\{\\s*\"formatVersion\"\\s*:\\s*\\d+\\s*,\\s*\"" + secondKey + "\"";
  }
}
