package casebook.it.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Duration samples of a benchmark task, in seconds. */
public final class Timing {
  static final int ROUND_COUNT = Integer.getInteger("rounds", 3);

  private final List<Double> seconds = new ArrayList<>();

  interface Task {
    void run() throws Exception;
  }

  static Timing of(Task task) throws Exception {
    return new Timing().addSample(task);
  }

  /** Measures {@code tasks} in interleaved rounds, so that noise affects them equally. */
  static List<Timing> measureRounds(Task... tasks) throws Exception {
    List<Timing> timings = Stream.generate(Timing::new).limit(tasks.length).toList();
    for (int round = 0; round < ROUND_COUNT; round++) {
      for (int index = 0; index < tasks.length; index++) {
        timings.get(index).addSample(tasks[index]);
      }
    }
    return timings;
  }

  /** Runs {@code program}, asserts exit status 0, and returns its output. */
  static String runSuccessfully(ProcessBuilder program) throws Exception {
    Process process = program.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  /** Returns a command that runs the launcher script with {@code arguments}. */
  static ProcessBuilder createLauncherCommand(Object... arguments) {
    return new ProcessBuilder(
        Stream.concat(Stream.of(CliFixture.HOME.resolve("casebook")), Stream.of(arguments))
            .map(Object::toString)
            .collect(toList()));
  }

  /** Prints a row of a Markdown table. */
  @SuppressWarnings("SystemOut")
  public static void print(Object... cells) {
    System.out.println(Stream.of(cells).map(String::valueOf).collect(joining(" | ", "| ", " |")));
  }

  static void printComparison(String label, Timing baseline, Timing casebook) {
    print(
        label,
        baseline,
        casebook,
        String.format(Locale.ROOT, "%.2f", baseline.computeMedian() / casebook.computeMedian()));
  }

  Timing addSample(Task task) throws Exception {
    long start = System.nanoTime();
    task.run();
    seconds.add((System.nanoTime() - start) / 1e9);
    return this;
  }

  Timing scaleBy(double factor) {
    Timing scaled = new Timing();
    seconds.forEach(sample -> scaled.seconds.add(sample * factor));
    return scaled;
  }

  double computeMedian() {
    return computeMedian(seconds);
  }

  static double computeMedian(List<Double> seconds) {
    List<Double> sorted = seconds.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /** Formats the median and, for multiple samples, the minimum and maximum. */
  @Override
  public String toString() {
    String numberFormat = computeMedian() < 2 ? "%.2f" : computeMedian() < 100 ? "%.1f" : "%.0f";
    return String.format(
        Locale.ROOT,
        numberFormat
            + " s"
            + (seconds.size() == 1 ? "" : " (" + numberFormat + " to " + numberFormat + ")"),
        computeMedian(),
        Collections.min(seconds),
        Collections.max(seconds));
  }
}
