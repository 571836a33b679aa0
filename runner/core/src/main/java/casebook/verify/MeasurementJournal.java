package casebook.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.execute.WorkerReuse;
import casebook.io.Json;
import casebook.model.Attempt;
import casebook.model.RunSpec;
import casebook.results.RunResult;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The observations of a matrix, each written as it is made, so that an interrupted matrix resumes.
 * An entry counts only for the same script, data, settings, release, engine definition and driver.
 */
public final class MeasurementJournal {
  private final Path unfinishedFile;
  private final Path finishedFile;
  private final Map<String, RunResult> entries = new HashMap<>();

  private record Entry(@JsonProperty("key") String key, @JsonProperty("run") RunResult run) {}

  /**
   * @param reuse whether to take the observations of the last finished matrix too
   */
  public MeasurementJournal(Path directory, boolean reuse) throws IOException {
    unfinishedFile = directory.resolve("matrix-unfinished.jsonl");
    finishedFile = directory.resolve("matrix-finished.jsonl");
    Files.createDirectories(directory);
    if (reuse && Files.exists(finishedFile)) {
      try (OutputStream output =
          Files.newOutputStream(
              unfinishedFile, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
        Files.copy(finishedFile, output);
      }
      Files.delete(finishedFile);
    }
    if (Files.exists(unfinishedFile)) {
      try (BufferedReader reader =
          new BufferedReader(new InputStreamReader(Files.newInputStream(unfinishedFile), UTF_8))) {
        reader.lines().filter(line -> !line.isEmpty()).forEach(this::loadEntry);
      }
    }
  }

  public int size() {
    return entries.size();
  }

  Optional<Attempt> find(RunSpec run, WorkerReuse workerReuse) {
    return Optional.ofNullable(entries.isEmpty() ? null : entries.get(computeKey(run, workerReuse)))
        .map(
            stored -> {
              String log = stored.log();
              return new Attempt(
                  run,
                  stored.toObservation(),
                  Duration.ofMillis(stored.millis()),
                  stored.jdk(),
                  log == null ? null : Path.of(log),
                  List.of());
            });
  }

  /** Appends an observation, unless masking changes it or the run did not finish. */
  void add(Measurement measurement, WorkerReuse workerReuse) {
    RunResult result = measurement.toResult();
    if (result.reason() == null
        && result.toObservation().equals(measurement.reportedAttempt().observation())) {
      try {
        // The leading line break terminates a line that a killed process left incomplete.
        Files.writeString(
            unfinishedFile,
            "\n" + Json.write(new Entry(computeKey(measurement.getRun(), workerReuse), result)),
            StandardOpenOption.CREATE,
            StandardOpenOption.APPEND);
      } catch (IOException e) {
        throw new UncheckedIOException("cannot write " + unfinishedFile + ": " + e, e);
      }
    }
  }

  /**
   * Marks the matrix as finished. The next one reads these observations only with {@code reuse}.
   */
  public void finish() throws IOException {
    if (Files.exists(unfinishedFile)) {
      Files.move(unfinishedFile, finishedFile, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  private void loadEntry(String line) {
    try {
      Entry entry = Json.read(line, Entry.class);
      entries.put(entry.key(), entry.run());
    } catch (JsonProcessingException truncatedLine) {
      // The run of a truncated line is executed again.
    }
  }

  private static String computeKey(RunSpec run, WorkerReuse workerReuse) {
    return run.caseId() + " " + run.side().computeInputDigest() + " " + workerReuse;
  }
}
