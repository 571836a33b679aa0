package casebook.commands.udaf;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One way for a cluster to aggregate some rows.
 *
 * @param partitions the rows of each map task, in the order in which their partials are merged
 * @param otherGroup rows of a second group, which the same instances process
 * @param reuse whether the engine reuses objects where its contract allows it
 * @param fanIn the number of partials that a combine task merges; 0 for no combine stage
 */
record Schedule(
    List<List<Integer>> partitions, List<Integer> otherGroup, boolean reuse, int fanIn, Mode mode) {

  /** How the rows reach the result. */
  enum Mode {
    /** Through one buffer. */
    SINGLE_PASS,
    /** Through one buffer, from which a result is computed after each row. */
    RUNNING_WINDOW,
    /** Through a serialized partial for each partition. */
    DISTRIBUTED
  }

  /** What a schedule does beyond splitting the rows and merging serialized partials. */
  enum Feature {
    REUSE("a reused object"),
    EMPTY("an empty partition"),
    COMBINE("partials merged in two stages"),
    OTHER_GROUP("a second group in the same task"),
    RUNNING_WINDOW("a running window frame");

    final String text;

    Feature(String text) {
      this.text = text;
    }
  }

  static Schedule of(List<List<Integer>> partitions) {
    return new Schedule(partitions, List.of(), false, 0, Mode.DISTRIBUTED);
  }

  static Schedule ofSinglePass(List<Integer> rows) {
    return new Schedule(List.of(rows), List.of(), false, 0, Mode.SINGLE_PASS);
  }

  static Schedule ofRunningWindow(List<Integer> rows) {
    return new Schedule(List.of(rows), List.of(), false, 0, Mode.RUNNING_WINDOW);
  }

  Schedule withPartitions(List<List<Integer>> newValue) {
    return new Schedule(newValue, otherGroup, reuse, fanIn, mode);
  }

  Schedule withOtherGroup(List<Integer> rows) {
    return new Schedule(partitions, rows, reuse, fanIn, mode);
  }

  Schedule withReuse(boolean newValue) {
    return new Schedule(partitions, otherGroup, newValue, fanIn, mode);
  }

  Schedule withFanIn(int newValue) {
    return new Schedule(partitions, otherGroup, reuse, newValue, mode);
  }

  /** The group's rows in the order in which they are merged. */
  List<Integer> getRows() {
    return partitions.stream().flatMap(List::stream).toList();
  }

  List<Integer> getRowsInFileOrder() {
    return getRows().stream().sorted().toList();
  }

  /** Returns every list of rows for which the schedule computes a result. */
  List<List<Integer>> getEvaluatedGroups() {
    List<Integer> rows = getRows();
    if (mode == Mode.RUNNING_WINDOW) {
      return IntStream.rangeClosed(1, rows.size()).mapToObj(end -> rows.subList(0, end)).toList();
    }
    return otherGroup.isEmpty() ? List.of(rows) : List.of(rows, otherGroup);
  }

  int getRowCount() {
    return partitions.stream().mapToInt(List::size).sum() + otherGroup.size();
  }

  Set<Feature> getFeatures() {
    Set<Feature> features = EnumSet.noneOf(Feature.class);
    if (reuse) {
      features.add(Feature.REUSE);
    }
    if (partitions.contains(List.<Integer>of())) {
      features.add(Feature.EMPTY);
    }
    if (fanIn > 0) {
      features.add(Feature.COMBINE);
    }
    if (!otherGroup.isEmpty()) {
      features.add(Feature.OTHER_GROUP);
    }
    if (mode == Mode.RUNNING_WINDOW) {
      features.add(Feature.RUNNING_WINDOW);
    }
    return features;
  }
}
