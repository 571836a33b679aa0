package casebook.worker.udaf;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/** One call on an aggregate. Tasks and buffers are numbered from 0 within a program. */
public final class Step implements Serializable {
  private static final long serialVersionUID = 1;

  /** What a step does. */
  public enum Call {
    /** Makes the task's own instance of the aggregate. */
    START,
    NEW,
    /**
     * Resets the buffer object {@code source} for the next group, and renumbers it {@code buffer}.
     */
    RESET,
    ITERATE,
    WRITE,
    /** Reads what {@code source} wrote into {@code buffer}, which is made if it is new. */
    READ,
    /** Merges {@code source} into {@code buffer}. */
    MERGE,
    FINISH
  }

  public final Call call;
  public final int task;
  public final int buffer;
  public final int source;
  final int[] rows;

  public Step(Call call, int task, int buffer, int source, List<Integer> rows) {
    this.call = call;
    this.task = task;
    this.buffer = buffer;
    this.source = source;
    this.rows = rows.stream().mapToInt(Integer::intValue).toArray();
  }

  public IntStream rows() {
    return IntStream.of(rows);
  }
}
