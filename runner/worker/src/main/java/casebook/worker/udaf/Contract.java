package casebook.worker.udaf;

import casebook.worker.udaf.Step.Call;
import java.util.Arrays;

/** An aggregate interface: its method name for each step, and its engine's object reuse. */
public enum Contract {
  MAXCOMPUTE("MaxCompute Aggregator", "setup newBuffer - iterate write readFields merge terminate"),
  SPARK_AGGREGATOR("Spark Aggregator", "deserialise zero - reduce encode decode merge finish"),
  SPARK_UDAF(
      "Spark UserDefinedAggregateFunction",
      "deserialise initialize initialize update write read merge evaluate"),
  HIVE(
      "Hive GenericUDAFEvaluator",
      "init getNewAggregationBuffer reset iterate terminatePartial read merge terminate");

  public final String title;
  private final String calls;

  Contract(String title, String callsInOrder) {
    this.title = title;
    this.calls = callsInOrder;
  }

  public String getMethodName(Call call) {
    return calls.split(" ", -1)[Arrays.asList(Call.values()).indexOf(call)];
  }

  /** Whether the engine reuses objects: partials, arguments or buffers. */
  public boolean reusesObjects() {
    return this != SPARK_AGGREGATOR;
  }

  /**
   * Whether the engine may reset one buffer for the next group. Hive's {@code GroupByOperator} does
   * on sorted input; so do Spark's {@code SortBasedAggregationIterator} and window frames.
   */
  public boolean resetsBuffers() {
    return this == HIVE || this == SPARK_UDAF;
  }

  /** Whether {@code merge} takes a second buffer, and not a value of another type. */
  public boolean mergesBuffers() {
    return this != HIVE;
  }
}
