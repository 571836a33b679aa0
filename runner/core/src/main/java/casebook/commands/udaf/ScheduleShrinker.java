package casebook.commands.udaf;

import casebook.commands.shrink.DeltaDebugger;
import casebook.table.IndexSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Removes rows, partitions and features from a schedule while its fault persists. */
final class ScheduleShrinker {
  // A fault that needs thousands of rows would take hours to minimize.
  private static final long ROW_BUDGET = 2_000_000;

  private final ScheduleChecker checker;
  private final ProgramRunner runner;
  private final long rowCountLimit;
  private Mismatch smallest;

  /** The smallest mismatch. It is {@code minimal} if each row is known to be required. */
  record ShrinkResult(Mismatch mismatch, boolean minimal) {}

  private ScheduleShrinker(Mismatch found, ScheduleChecker checker, ProgramRunner runner) {
    this.checker = checker;
    this.runner = runner;
    this.rowCountLimit = runner.getProcessedRowCount() + ROW_BUDGET;
    this.smallest = found;
  }

  static ShrinkResult shrink(Mismatch found, ScheduleChecker checker, ProgramRunner runner) {
    ScheduleShrinker shrinker = new ScheduleShrinker(found, checker, runner);
    do {
      shrinker.removeRows();
    } while (shrinker.acceptFirstFailing(listSimplifications(shrinker.smallest.schedule())));
    return new ShrinkResult(shrinker.smallest, shrinker.hasBudget());
  }

  private void removeRows() {
    Schedule start = smallest.schedule();
    DeltaDebugger.minimize(
        IndexSet.of(start.getRowsInFileOrder().stream().mapToLong(Integer::longValue)),
        retainedRows ->
            hasBudget() && acceptFirstFailing(List.of(retainRows(start, retainedRows))));
  }

  /** Accepts the first candidate that has the same fault, and returns whether one exists. */
  private boolean acceptFirstFailing(List<Schedule> candidates) {
    List<Schedule> runnable =
        candidates.stream()
            .filter(candidate -> hasBudget() && !candidate.getRows().isEmpty())
            .distinct()
            .toList();
    Optional<Mismatch> sameFault =
        checker.check(runnable).mismatches().stream()
            .filter(mismatch -> mismatch.getSignature().equals(smallest.getSignature()))
            .findFirst();
    smallest = sameFault.orElse(smallest);
    return sameFault.isPresent();
  }

  private boolean hasBudget() {
    return runner.getProcessedRowCount() < rowCountLimit;
  }

  private static List<Schedule> listSimplifications(Schedule schedule) {
    List<Schedule> simplifications =
        new ArrayList<>(
            List.of(
                schedule.withOtherGroup(List.of()),
                schedule.withFanIn(0),
                schedule.withReuse(false)));
    SchedulePlanner.splitEvenly(schedule.otherGroup(), 2)
        .forEach(half -> simplifications.add(schedule.withOtherGroup(half)));
    List<List<Integer>> partitions = schedule.partitions();
    for (int index = 0; index < partitions.size(); index++) {
      List<List<Integer>> remaining = new ArrayList<>(partitions);
      List<Integer> removed = remaining.remove(index);
      simplifications.add(schedule.withPartitions(List.copyOf(remaining)));
      if (index < remaining.size()) {
        remaining.set(
            index, Stream.concat(removed.stream(), remaining.get(index).stream()).toList());
        simplifications.add(schedule.withPartitions(remaining));
      }
    }
    simplifications.removeIf(schedule::equals);
    return simplifications;
  }

  /** Drops a partition that becomes empty, because an empty partition may trigger another fault. */
  private static Schedule retainRows(Schedule schedule, IndexSet retainedRows) {
    return schedule.withPartitions(
        schedule.partitions().stream()
            .filter(rows -> rows.isEmpty() || rows.stream().anyMatch(retainedRows::contains))
            .map(rows -> rows.stream().filter(retainedRows::contains).toList())
            .toList());
  }
}
