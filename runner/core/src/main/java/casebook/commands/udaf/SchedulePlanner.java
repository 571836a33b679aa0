package casebook.commands.udaf;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import casebook.worker.udaf.Declaration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Chooses the schedules to try. The same seed and input give the same ones. */
final class SchedulePlanner {
  private static final int SAMPLE_COUNT = 200;
  private static final int SAMPLE_ROWS = 8;
  private static final int MAX_PARTITIONS = 32;
  private static final int WINDOW_SAMPLE_COUNT = 12;
  private static final int WINDOW_ROWS = 6;

  private SchedulePlanner() {}

  /**
   * Returns the distinct schedules for an input of {@code rowCount} rows.
   *
   * @param boundaryRows rows with a NULL or an extreme value, which random samples would miss
   */
  static List<Schedule> planSchedules(
      int rowCount, List<Integer> boundaryRows, Declaration declaration, long seed) {
    Random random = new Random(seed);
    List<Integer> allRows = IntStream.range(0, rowCount).boxed().toList();
    List<Integer> noRows = List.of();
    boolean reuse = declaration.contract.reusesObjects();
    Set<Schedule> plan = new LinkedHashSet<>(List.of(Schedule.of(List.of(allRows))));
    List<List<Integer>> halves = splitEvenly(allRows, 2);
    for (List<List<Integer>> split :
        List.of(
            halves,
            reverseCopy(halves),
            splitEvenly(allRows, 3),
            splitEvenly(allRows, MAX_PARTITIONS))) {
      plan.add(Schedule.of(split));
      plan.add(Schedule.of(split).withReuse(reuse));
    }
    plan.add(Schedule.of(List.of(noRows, allRows)));
    plan.add(Schedule.of(List.of(allRows, noRows)).withReuse(reuse));
    plan.add(Schedule.of(splitEvenly(allRows, 4)).withFanIn(2));
    plan.add(Schedule.of(partitionRandomly(allRows, 5, random)).withReuse(reuse).withFanIn(3));

    // Any small subset can be a group, and can expose a fault that a large group masks.
    for (int sample = 0; sample < SAMPLE_COUNT; sample++) {
      List<Integer> rows = sampleRows(rowCount, 1 + random.nextInt(SAMPLE_ROWS), random);
      List<List<Integer>> partitions = partitionRandomly(rows, 2 + random.nextInt(3), random);
      // Only a global aggregate has empty partials, and it has no second group.
      boolean global = random.nextInt(4) == 0;
      if (global) {
        partitions.add(random.nextInt(partitions.size() + 1), noRows);
      }
      plan.add(
          new Schedule(
              partitions,
              !global && random.nextInt(3) == 0 ? sampleRows(rowCount, 2, random) : noRows,
              reuse && random.nextBoolean(),
              random.nextInt(4) == 0 ? 2 : 0,
              Schedule.Mode.DISTRIBUTED));
    }
    for (int row : boundaryRows) {
      for (int other : boundaryRows) {
        plan.add(
            Schedule.of(List.of(List.of(row))).withOtherGroup(List.of(other)).withReuse(reuse));
        if (row != other) {
          plan.add(Schedule.of(List.of(List.of(row), List.of(other))).withReuse(reuse));
        }
      }
    }
    if (declaration.runningWindows) {
      for (int sample = 0; sample < WINDOW_SAMPLE_COUNT; sample++) {
        plan.add(
            Schedule.ofRunningWindow(
                sampleRows(rowCount, 2 + random.nextInt(WINDOW_ROWS - 1), random)));
      }
    }
    return List.copyOf(plan);
  }

  /**
   * Splits {@code list} into at most {@code maxSliceCount} non-empty slices of nearly equal size.
   */
  static <T> List<List<T>> splitEvenly(List<T> list, int maxSliceCount) {
    int sliceCount = Math.min(maxSliceCount, list.size());
    return IntStream.range(0, sliceCount)
        .mapToObj(
            slice ->
                list.subList(
                    (int) ((long) slice * list.size() / sliceCount),
                    (int) ((slice + 1L) * list.size() / sliceCount)))
        .toList();
  }

  static <T> List<T> reverseCopy(List<T> list) {
    List<T> copy = new ArrayList<>(list);
    Collections.reverse(copy);
    return copy;
  }

  private static List<Integer> sampleRows(int rowCount, int size, Random random) {
    return random
        .ints(0, rowCount)
        .distinct()
        .limit(Math.min(size, rowCount))
        .sorted()
        .boxed()
        .toList();
  }

  private static List<List<Integer>> partitionRandomly(
      List<Integer> rows, int partitionCount, Random random) {
    return new ArrayList<>(
        rows.stream()
            .collect(groupingBy(row -> random.nextInt(partitionCount), TreeMap::new, toList()))
            .values());
  }
}
