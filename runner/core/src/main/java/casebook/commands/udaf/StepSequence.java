package casebook.commands.udaf;

import static java.util.Objects.requireNonNull;

import casebook.worker.udaf.Contract;
import casebook.worker.udaf.Program;
import casebook.worker.udaf.Program.Phase;
import casebook.worker.udaf.Step;
import casebook.worker.udaf.Step.Call;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Expands a schedule into steps, and tracks the rows that each buffer represents. */
final class StepSequence {
  private static final int MAX_ROWS_TRACED_INDIVIDUALLY = 12;
  private static final int NONE = -1;

  private final Schedule schedule;
  private final Contract contract;
  private final boolean serialized;
  private final List<Phase> tasks = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private final List<String> bufferNames = new ArrayList<>();
  private final Map<Integer, Integer> taskByBuffer = new HashMap<>();
  private int task;
  private int partial = NONE;

  /**
   * Expands {@code schedule}. Unless {@code serialized}, {@code merge} receives the buffers
   * directly.
   */
  StepSequence(Schedule schedule, Contract contract, boolean serialized) {
    this.schedule = schedule;
    this.contract = contract;
    this.serialized = serialized;
    switch (schedule.mode()) {
      case SINGLE_PASS -> addSinglePass();
      case RUNNING_WINDOW -> addRunningWindow();
      case DISTRIBUTED -> addDistributedTasks();
    }
  }

  List<Step> getSteps() {
    return steps;
  }

  Program toProgram() {
    return new Program(tasks, steps, schedule.reuse());
  }

  /** Returns a program that stops after {@code step} and computes the result of {@code buffer}. */
  Program createProbe(int step, int buffer) {
    List<Step> probeSteps = new ArrayList<>(steps.subList(0, step + 1));
    probeSteps.add(
        new Step(Call.FINISH, requireNonNull(taskByBuffer.get(buffer)), buffer, NONE, List.of()));
    return new Program(tasks, probeSteps, schedule.reuse());
  }

  /** Returns the program without the step at {@code index}. */
  Program createProgramWithout(int index) {
    List<Step> remaining = new ArrayList<>(steps);
    remaining.remove(index);
    return new Program(tasks, remaining, schedule.reuse());
  }

  /** Returns the rows that {@code buffer} represents after {@code step}, in merge order. */
  List<Integer> getAggregatedRows(int step, int buffer) {
    List<Integer> rows = new ArrayList<>();
    for (int index = 0; index <= step; index++) {
      Step earlier = steps.get(index);
      if (earlier.buffer == buffer) {
        if (earlier.call == Call.READ) {
          rows.clear();
        }
        earlier.rows().forEach(rows::add);
        if (earlier.call == Call.READ || earlier.call == Call.MERGE) {
          rows.addAll(getAggregatedRows(index, earlier.source));
        }
      }
    }
    return rows;
  }

  /** Returns the buffers, excluding partials, that exist after {@code step} and are used later. */
  List<Integer> getLiveBuffers(int step) {
    return steps.subList(0, step + 1).stream()
        .filter(earlier -> earlier.call == Call.NEW || earlier.call == Call.RESET)
        .map(earlier -> earlier.buffer)
        .filter(
            buffer ->
                steps.subList(step + 1, steps.size()).stream()
                    .anyMatch(later -> later.buffer == buffer))
        .toList();
  }

  String getBufferName(int buffer) {
    return bufferNames.get(buffer);
  }

  String getTaskName(int taskIndex) {
    Phase phase = tasks.get(taskIndex);
    return phase.name().toLowerCase(Locale.ROOT).replace('_', ' ')
        + (Collections.frequency(tasks, phase) == 1
            ? ""
            : " " + Collections.frequency(tasks.subList(0, taskIndex + 1), phase));
  }

  private void addSinglePass() {
    startTask(Phase.SINGLE_PASS);
    int buffer = addNewBuffer("buffer");
    addIterateSteps(buffer, schedule.getRows());
    addStep(Call.FINISH, buffer, NONE);
  }

  private void addRunningWindow() {
    startTask(Phase.WINDOW);
    int buffer = addNewBuffer("buffer");
    for (int row : schedule.getRows()) {
      addIterateSteps(buffer, List.of(row));
      addStep(Call.FINISH, buffer, NONE);
    }
  }

  private void addDistributedTasks() {
    boolean resets = schedule.reuse() && contract.resetsBuffers();
    List<Integer> partialBuffers = new ArrayList<>();
    int otherGroupBuffer = NONE;
    for (List<Integer> rows : schedule.partitions()) {
      startTask(Phase.MAP);
      int buffer;
      if (otherGroupBuffer != NONE || schedule.otherGroup().isEmpty()) {
        buffer = addNewBuffer("buffer");
        addIterateSteps(buffer, rows);
      } else if (resets) {
        // Sort-based aggregation: one group after the other, in the same buffer.
        otherGroupBuffer = addNewBuffer("other group");
        addIterateSteps(otherGroupBuffer, schedule.otherGroup());
        buffer = resetBuffer(addWriteStep(otherGroupBuffer), "buffer");
        addIterateSteps(buffer, rows);
      } else {
        // Hash aggregation: interleaved groups, with a buffer each.
        int half = (rows.size() + 1) / 2;
        buffer = addNewBuffer("buffer");
        addIterateSteps(buffer, rows.subList(0, half));
        otherGroupBuffer = addNewBuffer("other group");
        addIterateSteps(otherGroupBuffer, schedule.otherGroup());
        addIterateSteps(buffer, rows.subList(half, rows.size()));
        addWriteStep(otherGroupBuffer);
      }
      partialBuffers.add(addWriteStep(buffer));
    }
    if (schedule.fanIn() > 0) {
      partialBuffers =
          SchedulePlanner.splitEvenly(
                  partialBuffers, (partialBuffers.size() + schedule.fanIn() - 1) / schedule.fanIn())
              .stream()
              .map(this::addCombineTask)
              .toList();
    }
    startTask(Phase.REDUCE);
    int total = addNewBuffer(otherGroupBuffer == NONE ? "total" : "other total");
    if (otherGroupBuffer != NONE) {
      addMergeSteps(total, List.of(otherGroupBuffer));
      addStep(Call.FINISH, total, NONE);
      total = resets ? resetBuffer(total, "total") : addNewBuffer("total");
    }
    addMergeSteps(total, partialBuffers);
    addStep(Call.FINISH, total, NONE);
  }

  private int addCombineTask(List<Integer> partialBuffers) {
    startTask(Phase.COMBINE);
    int buffer = addNewBuffer("buffer");
    addMergeSteps(buffer, partialBuffers);
    return addWriteStep(buffer);
  }

  private void startTask(Phase phase) {
    task = tasks.size();
    tasks.add(phase);
    partial = NONE;
    addStep(Call.START, NONE, NONE);
  }

  private int addNewBuffer(String name) {
    int buffer = allocateBufferId(name);
    taskByBuffer.put(buffer, task);
    addStep(Call.NEW, buffer, NONE);
    return buffer;
  }

  private int resetBuffer(int previous, String name) {
    int buffer = allocateBufferId(name);
    taskByBuffer.put(buffer, task);
    addStep(Call.RESET, buffer, previous);
    return buffer;
  }

  private void addIterateSteps(int buffer, List<Integer> rows) {
    for (List<Integer> batch :
        SchedulePlanner.splitEvenly(
            rows, schedule.getRowCount() > MAX_ROWS_TRACED_INDIVIDUALLY ? 1 : rows.size())) {
      steps.add(new Step(Call.ITERATE, task, buffer, NONE, batch));
    }
  }

  private int addWriteStep(int buffer) {
    if (serialized) {
      addStep(Call.WRITE, buffer, NONE);
    }
    return buffer;
  }

  private void addMergeSteps(int buffer, List<Integer> partialBuffers) {
    for (int source : partialBuffers) {
      if (serialized) {
        if (partial == NONE || !schedule.reuse()) {
          partial = allocateBufferId("partial");
        }
        addStep(Call.READ, partial, source);
      }
      addStep(Call.MERGE, buffer, serialized ? partial : source);
    }
  }

  private int allocateBufferId(String name) {
    bufferNames.add(name);
    return bufferNames.size() - 1;
  }

  private void addStep(Call call, int buffer, int source) {
    steps.add(new Step(call, task, buffer, source, List.of()));
  }
}
