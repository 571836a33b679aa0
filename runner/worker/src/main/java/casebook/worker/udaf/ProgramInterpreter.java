package casebook.worker.udaf;

import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import casebook.worker.internal.Response.Cause;
import casebook.worker.udaf.AggregateAdapter.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Executes one program. */
final class ProgramInterpreter<B, P> {
  private final AggregateAdapter<B, P> aggregate;
  private final Job job;
  private final Program program;
  private final Map<Integer, Task<B, P>> tasks = new HashMap<>();
  private final Map<Integer, B> buffers = new HashMap<>();
  private final Map<Integer, P> partials = new HashMap<>();
  private final Map<Integer, byte[]> serializedBuffers = new HashMap<>();
  private final List<Map<Integer, Value>> states = new ArrayList<>();
  private Value result = Value.NULL;

  ProgramInterpreter(AggregateAdapter<B, P> aggregate, Job job, Program program) {
    this.aggregate = aggregate;
    this.job = job;
    this.program = program;
  }

  Execution run() throws Exception {
    int completedStepCount = 0;
    Value finalBuffer = Value.NULL;
    for (Step step : program.steps) {
      if (program.trace == Program.Trace.FINAL_BUFFER
          && completedStepCount == program.steps.size() - 1) {
        finalBuffer = aggregate.readState(getBuffer(step));
      }
      try {
        execute(step);
      } catch (Exception | AssertionError | StackOverflowError thrown) {
        for (Throwable next = thrown; next != null; next = next.getCause()) {
          if (next instanceof UnsupportedAggregateException) {
            throw (UnsupportedAggregateException) next;
          }
        }
        return new Execution(
            Value.NULL, completedStepCount, Cause.getCauseChain(thrown), states, finalBuffer);
      }
      completedStepCount++;
      if (program.trace == Program.Trace.ALL_STEPS) {
        recordStates();
      }
    }
    return new Execution(result, completedStepCount, Collections.emptyList(), states, finalBuffer);
  }

  private void execute(Step step) throws Exception {
    if (step.call == Step.Call.START) {
      tasks.put(
          step.task, aggregate.startTask(program.tasks.get(step.task), job.columns, program.reuse));
      return;
    }
    Task<B, P> task = requireNonNull(tasks.get(step.task));
    switch (step.call) {
      case NEW:
        buffers.put(step.buffer, task.newBuffer());
        break;
      case RESET:
        buffers.put(step.buffer, requireNonNull(buffers.remove(step.source)));
        task.reset(getBuffer(step));
        break;
      case ITERATE:
        for (int row : step.rows) {
          task.iterate(getBuffer(step), copyRow(row));
        }
        break;
      case WRITE:
        serializedBuffers.put(step.buffer, task.write(getBuffer(step)));
        break;
      case READ:
        partials.put(
            step.buffer,
            task.read(
                requireNonNull(serializedBuffers.get(step.source)), partials.get(step.buffer)));
        break;
      case MERGE:
        task.merge(getBuffer(step), getPartial(step.source));
        break;
      default:
        result = task.finish(getBuffer(step));
    }
  }

  private B getBuffer(Step step) {
    return requireNonNull(buffers.get(step.buffer), "the aggregate gave null for a buffer");
  }

  @SuppressWarnings("unchecked") // A program merges a buffer itself only where the contract does.
  private P getPartial(int id) {
    P partial = partials.get(id);
    return partial != null ? partial : (P) requireNonNull(buffers.get(id));
  }

  private @Nullable Object[] copyRow(int id) {
    @Nullable Object[] cells = requireNonNull(job.rows.get(id)).clone();
    for (int index = 0; index < cells.length; index++) {
      Object cell = cells[index];
      cells[index] =
          cell instanceof byte[] ? ((byte[]) cell).clone() : program.perturbation.apply(cell);
    }
    return cells;
  }

  private void recordStates() throws Exception {
    Map<Integer, Value> currentStates = new HashMap<>();
    for (Map.Entry<Integer, B> buffer : buffers.entrySet()) {
      currentStates.put(buffer.getKey(), aggregate.readState(buffer.getValue()));
    }
    for (Map.Entry<Integer, P> partial : partials.entrySet()) {
      currentStates.put(partial.getKey(), aggregate.readPartialState(partial.getValue()));
    }
    if (!states.isEmpty()) {
      // A state that has not changed is held, and sent, once.
      states
          .get(states.size() - 1)
          .forEach((id, before) -> currentStates.replace(id, before, before));
    }
    states.add(currentStates);
  }
}
