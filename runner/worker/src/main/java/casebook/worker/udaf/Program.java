package casebook.worker.udaf;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Steps that end in a result. A program shares no instance or buffer with another. */
public final class Program implements Serializable {
  private static final long serialVersionUID = 1;

  /** A task's input and output. */
  public enum Phase {
    /** Rows to a result. */
    SINGLE_PASS,
    /** Rows to a partial. */
    MAP,
    /** Partials to a partial. */
    COMBINE,
    /** Partials to a result. */
    REDUCE,
    /** Rows to a result after each row, in one buffer. */
    WINDOW
  }

  /** Which buffer states an execution reports. */
  public enum Trace {
    NONE,
    /** The state of the last step's buffer, before that step. */
    FINAL_BUFFER,
    /** The state of every buffer after every step. */
    ALL_STEPS
  }

  public final List<Phase> tasks;
  public final List<Step> steps;
  final boolean reuse;
  final Perturbation perturbation;
  final Trace trace;

  /**
   * @param reuse whether an engine that reuses the objects of its rows is to do so
   */
  public Program(List<Phase> tasks, List<Step> steps, boolean reuse) {
    this(tasks, steps, reuse, new Perturbation(Perturbation.Target.NONE, 0), Trace.NONE);
  }

  private Program(
      List<Phase> tasks, List<Step> steps, boolean reuse, Perturbation perturbation, Trace trace) {
    this.tasks = new ArrayList<>(tasks);
    this.steps = new ArrayList<>(steps);
    this.reuse = reuse;
    this.perturbation = perturbation;
    this.trace = trace;
  }

  public Program withPerturbation(Perturbation newPerturbation) {
    return new Program(tasks, steps, reuse, newPerturbation, trace);
  }

  public Program withTrace(Trace newTrace) {
    return new Program(tasks, steps, reuse, perturbation, newTrace);
  }
}
