package casebook.table;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@code _spark_metadata} log of a Structured Streaming file sink. Only the files that it lists
 * are committed; the others are left from failed or retried tasks.
 */
final class StreamingSinkLog {
  private static final String DIRECTORY_NAME = "_spark_metadata";
  private static final String COMPACT_SUFFIX = ".compact";
  private static final Pattern BATCH_NAME = Pattern.compile("\\d{1,18}(\\.compact)?");
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private StreamingSinkLog() {}

  /** Those of {@code files} that are committed, or that belong to no sink. */
  static List<Path> filterCommitted(Path tablePath, List<Path> files) throws IOException {
    Map<Path, Set<Path>> committedByRoot = new HashMap<>();
    List<Path> committed = new ArrayList<>();
    Path realTablePath = tablePath.toRealPath();
    if (Files.isDirectory(realTablePath.resolve(DIRECTORY_NAME))) {
      committedByRoot.put(realTablePath, readCommittedFiles(realTablePath, realTablePath));
    }
    for (Path file : files) {
      Path realFile = file.toRealPath();
      Path root = findSinkRoot(realFile);
      if (root == null) {
        root = findSinkRoot(file.toAbsolutePath().normalize());
      }
      if (root != null && !committedByRoot.containsKey(root)) {
        committedByRoot.put(root, readCommittedFiles(root, realTablePath));
      }
      if (root == null || committedByRoot.getOrDefault(root, Set.of()).contains(realFile)) {
        committed.add(file);
      }
    }
    if (committed.isEmpty() && !committedByRoot.isEmpty()) {
      throw new InvalidInputException(
          "%s: no data file is committed in the streaming log %s"
              .formatted(
                  tablePath, committedByRoot.keySet().iterator().next().resolve(DIRECTORY_NAME)));
    }
    return committed;
  }

  private static @Nullable Path findSinkRoot(Path file) throws IOException {
    for (Path parent = file.getParent(); parent != null; parent = parent.getParent()) {
      if (Files.isDirectory(parent.resolve(DIRECTORY_NAME))) {
        return parent.toRealPath();
      }
    }
    return null;
  }

  /** The real paths of the committed files. One that is missing under tablePath is an error. */
  private static Set<Path> readCommittedFiles(Path root, Path tablePath) throws IOException {
    Set<Path> listedFiles = new HashSet<>();
    for (Path batch : listLiveBatches(root.resolve(DIRECTORY_NAME))) {
      applyBatch(batch, root, listedFiles);
    }
    Set<Path> committed = new HashSet<>();
    for (Path file : listedFiles) {
      if (Files.exists(file)) {
        committed.add(file.toRealPath());
      } else if (file.startsWith(tablePath)) {
        throw new InvalidInputException(
            file + ": missing, though " + root.resolve(DIRECTORY_NAME) + " lists it as committed");
      }
    }
    return committed;
  }

  /** The last compacted batch, which includes all earlier ones, and each batch after it. */
  private static List<Path> listLiveBatches(Path logDirectory) {
    TreeMap<Long, Path> batches = new TreeMap<>();
    long firstId = 0;
    for (Path file : TextFiles.walk(logDirectory, 1)) {
      String name = TextFiles.getFileName(file);
      if (BATCH_NAME.matcher(name).matches()) {
        long id = Long.parseLong(name.replace(COMPACT_SUFFIX, ""));
        batches.put(id, file);
        firstId = name.endsWith(COMPACT_SUFFIX) ? Math.max(firstId, id) : firstId;
      }
    }
    long expectedId = firstId;
    for (long id : batches.tailMap(firstId).keySet()) {
      if (id != expectedId) {
        throw new InvalidInputException(logDirectory + ": batch " + expectedId + " is missing");
      }
      expectedId++;
    }
    return List.copyOf(batches.tailMap(firstId).values());
  }

  private static void applyBatch(Path batch, Path root, Set<Path> listedFiles) throws IOException {
    List<String> lines = Files.readAllLines(batch);
    if (lines.isEmpty() || !lines.get(0).equals("v1")) {
      throw new InvalidInputException(batch, 1, "expected the streaming log version `v1`");
    }
    for (int index = 1; index < lines.size(); index++) {
      if (lines.get(index).isBlank()) {
        continue;
      }
      try {
        JsonNode entry = MAPPER.readTree(lines.get(index));
        Path file = relocateFile(URI.create(entry.required("path").asText()), root);
        if (entry.path("action").asText().equals("delete")) {
          listedFiles.remove(file);
        } else {
          listedFiles.add(file);
        }
      } catch (JsonProcessingException | IllegalArgumentException e) {
        throw new InvalidInputException(
            batch, index + 1, "expected a JSON entry with a `path` URI");
      }
    }
  }

  /** The log holds absolute URIs, but the sink may have been copied from another file system. */
  private static Path relocateFile(URI uri, Path root) {
    List<String> names = List.of(Objects.toString(uri.getPath(), "").split("/", -1));
    int start = names.size() - 1;
    while (start > 0 && names.get(start - 1).contains("=")) {
      start--;
    }
    // The name of the original root may contain `=` too.
    List<Path> candidates = new ArrayList<>();
    for (; start < names.size(); start++) {
      candidates.add(root.resolve(String.join("/", names.subList(start, names.size()))));
    }
    return candidates.stream().filter(Files::exists).findFirst().orElse(candidates.get(0));
  }
}
