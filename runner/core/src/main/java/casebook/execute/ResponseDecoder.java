package casebook.execute;

import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.model.Cause;
import casebook.model.FailureKind;
import casebook.model.Observation;
import casebook.model.Task;
import casebook.worker.Session;
import casebook.worker.Table;
import casebook.worker.internal.ClusterUnusableException;
import casebook.worker.internal.Response;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectStreamException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns a worker's response into an observation. The code under test can write the response file,
 * so it is untrusted input, and a malformed response fails that run alone.
 */
final class ResponseDecoder {
  private static final String COMMON_CLASSES =
      "maxarray=4000000;java.util.ArrayList;java.lang.String;java.lang.Enum;java.lang.Object;";
  private static final ObjectInputFilter SCRIPT_RESPONSE_FILTER =
      ObjectInputFilter.Config.createFilter(
          COMMON_CLASSES + "maxdepth=20;casebook.worker.*;casebook.worker.internal.*;!*");
  private static final ObjectInputFilter TASK_RESPONSE_FILTER =
      ObjectInputFilter.Config.createFilter(
          COMMON_CLASSES
              + "maxdepth=600;casebook.worker.**;java.util.HashMap;java.util.Map$Entry;"
              + "java.util.Collections$EmptyList;java.lang.Number;java.lang.Boolean;"
              + "java.lang.Character;java.lang.Byte;java.lang.Short;java.lang.Integer;"
              + "java.lang.Long;java.lang.Float;java.lang.Double;!*");

  private ResponseDecoder() {}

  /** Deserializes {@code file} with the allow-list for a script or, if given, for a task. */
  @SuppressWarnings("BanSerializableRead") // The stream has an allow-list filter.
  static Response readResponse(Path file, @Nullable Task task) throws IOException {
    try (ObjectInputStream input =
        new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      input.setObjectInputFilter(task == null ? SCRIPT_RESPONSE_FILTER : TASK_RESPONSE_FILTER);
      return (Response) input.readObject();
    } catch (ClassNotFoundException | ClassCastException | ObjectStreamException e) {
      throw new IOException("cannot deserialize worker response: " + e, e);
    }
  }

  /** Returns the observation, with the paths under {@code directory} abbreviated. */
  static Observation decode(Response response, @Nullable Task task, RunDirectory directory)
      throws IOException {
    try {
      return toObservation(response, task).mapText(directory::abbreviate);
    } catch (RuntimeException e) {
      throw new IOException("malformed worker response: " + e, e);
    }
  }

  private static Observation toObservation(Response response, @Nullable Task task) {
    if (response.reply != null && task != null) {
      return new Observation.Reply(task.replyType().cast(response.reply));
    }
    if (response.table != null) {
      Map<String, Observation.Rows> writtenTables = new TreeMap<>();
      for (int index = 0; index < response.writtenTables.size(); index++) {
        writtenTables.put(
            response.writtenTableNames.get(index),
            toRows(response.writtenTables.get(index), Map.of()));
      }
      return toRows(response.table, writtenTables);
    }
    if (response.causes.isEmpty()) {
      throw new IllegalArgumentException("it has neither rows nor an exception");
    }
    Observation.Thrown thrown =
        new Observation.Thrown(
            response.stage != Response.Stage.OBSERVE,
            response.causes.stream().map(ResponseDecoder::toCause).toList());
    return findFailure(thrown, response.stage).orElse(thrown);
  }

  /** Returns a failure if the exception comes from the environment, and not from the engine. */
  private static Optional<Observation> findFailure(
      Observation.Thrown thrown, Response.Stage stage) {
    Optional<Observation> refusal =
        findCause(thrown, isInstanceOf(Session.WriteRefusedException.class))
            .map(cause -> new Observation.NotRun(FailureKind.WRITE_REFUSED, cause.message()));
    if (refusal.isPresent()) {
      return refusal;
    }
    if (stage == Response.Stage.START) {
      Cause root = thrown.getRootCause();
      return Optional.of(
          isInstanceOf(ClusterUnusableException.class).test(root)
              ? new Observation.NotRun(FailureKind.CLUSTER_UNUSABLE, root.message())
              : new Observation.NotRun(
                  FailureKind.ENGINE_START, "the engine did not start: " + root.getSummary()));
    }
    return NativeLibraryFailures.find(thrown.causes())
        .map(
            cause ->
                toFailure(
                    FailureKind.NATIVE_LIBRARY,
                    "the engine cannot load a native library on this platform",
                    cause))
        .or(
            () ->
                thrown.causes().stream()
                    .flatMap(cause -> findResourceFailure(cause).stream())
                    .findFirst());
  }

  private static Optional<Observation> findResourceFailure(Cause cause) {
    if (isInstanceOf(Table.TooLargeException.class).test(cause)) {
      return Optional.of(
          toFailure(FailureKind.RESULT_TOO_LARGE, "the result exceeds the size limit", cause));
    }
    // An array larger than the VM's limit fails on any heap, so it is the engine's own error.
    if (isInstanceOf(OutOfMemoryError.class).test(cause)
        && !cause.message().contains("exceeds VM limit")) {
      return Optional.of(
          toFailure(FailureKind.OUT_OF_MEMORY, "the worker ran out of memory", cause));
    }
    if (cause.message().contains("No space left on device")) {
      return Optional.of(
          toFailure(FailureKind.DISK_FULL, "the worker ran out of disk space", cause));
    }
    return Optional.empty();
  }

  private static Observation toFailure(FailureKind kind, String description, Cause cause) {
    return new Observation.NotRun(kind, description + ": " + cause.getSummary());
  }

  private static Optional<Cause> findCause(Observation.Thrown thrown, Predicate<Cause> predicate) {
    return thrown.causes().stream().filter(predicate).findFirst();
  }

  private static Predicate<Cause> isInstanceOf(Class<? extends Throwable> type) {
    return cause -> cause.className().equals(type.getName());
  }

  private static Cause toCause(Response.Cause cause) {
    // The round trip replaces an unpaired surrogate, which UTF-8 cannot store, with "?".
    String message = new String(cause.message.getBytes(UTF_8), UTF_8);
    // toArray checks the element type of the untrusted list.
    return new Cause(cause.className, message, List.of(cause.frames.toArray(new String[0])));
  }

  private static Observation.Rows toRows(Table table, Map<String, Observation.Rows> writtenTables) {
    return new Observation.Rows(table.columns(), table.types(), table.rows(), writtenTables);
  }
}
