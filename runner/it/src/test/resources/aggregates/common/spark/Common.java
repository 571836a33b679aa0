import java.util.*;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.expressions.*;
import org.apache.spark.sql.types.*;

/** Common Spark aggregates. Each faulty one extends a right one, and has one mistake. */
@SuppressWarnings({"unchecked", "rawtypes", "deprecation"})
public class Common {
  /** Its text is in the iteration order of a hash table whose capacity depends on the merges. */
  public static class Histogram extends Aggregator<String, HashMap<String, Long>, String> {
    public HashMap<String, Long> zero() {
      return new HashMap<>();
    }

    public HashMap<String, Long> reduce(HashMap<String, Long> counts, String key) {
      counts.merge(String.valueOf(key), 1L, Long::sum);
      return counts;
    }

    public HashMap<String, Long> merge(HashMap<String, Long> left, HashMap<String, Long> right) {
      HashMap<String, Long> merged = new HashMap<>(left);
      right.forEach((key, count) -> merged.merge(key, count, Long::sum));
      return merged;
    }

    public String finish(HashMap<String, Long> counts) {
      return counts.toString();
    }

    public Encoder<HashMap<String, Long>> bufferEncoder() {
      return (Encoder) Encoders.javaSerialization(HashMap.class);
    }

    public Encoder<String> outputEncoder() {
      return Encoders.STRING();
    }
  }

  public static class TopThree extends Aggregator<Long, PriorityQueue<Long>, String> {
    public PriorityQueue<Long> zero() {
      return new PriorityQueue<>();
    }

    public PriorityQueue<Long> reduce(PriorityQueue<Long> heap, Long value) {
      if (value != null && heap.add(value) && heap.size() > 3) {
        heap.poll();
      }
      return heap;
    }

    public PriorityQueue<Long> merge(PriorityQueue<Long> left, PriorityQueue<Long> right) {
      right.forEach(value -> reduce(left, value));
      return left;
    }

    public String finish(PriorityQueue<Long> heap) {
      return drain(new PriorityQueue<>(heap));
    }

    static String drain(PriorityQueue<Long> heap) {
      LinkedList<Long> descending = new LinkedList<>();
      while (!heap.isEmpty()) {
        descending.addFirst(heap.poll());
      }
      return descending.toString();
    }

    public Encoder<PriorityQueue<Long>> bufferEncoder() {
      return (Encoder) Encoders.javaSerialization(PriorityQueue.class);
    }

    public Encoder<String> outputEncoder() {
      return Encoders.STRING();
    }
  }

  /** Right under GROUP BY, and wrong in a running window. */
  public static class TopThreeDrainsHeap extends TopThree {
    public String finish(PriorityQueue<Long> heap) {
      return drain(heap);
    }
  }

  /** The textbook formula, which cancels almost every digit when the mean is large. */
  public static class StandardDeviation extends UserDefinedAggregateFunction {
    public StructType inputSchema() {
      return new StructType().add("value", "long");
    }

    public StructType bufferSchema() {
      return new StructType().add("count", "double").add("sum", "double").add("squares", "double");
    }

    public DataType dataType() {
      return DataTypes.DoubleType;
    }

    public boolean deterministic() {
      return true;
    }

    public void initialize(MutableAggregationBuffer buffer) {
      for (int index = 0; index < 3; index++) {
        buffer.update(index, 0.0);
      }
    }

    public void update(MutableAggregationBuffer buffer, Row input) {
      if (!input.isNullAt(0)) {
        double value = input.getLong(0);
        add(buffer, 1, value, value * value);
      }
    }

    public void merge(MutableAggregationBuffer buffer, Row partial) {
      add(buffer, partial.getDouble(0), partial.getDouble(1), partial.getDouble(2));
    }

    static void add(MutableAggregationBuffer buffer, double... terms) {
      for (int index = 0; index < 3; index++) {
        buffer.update(index, terms[index] + (buffer.isNullAt(index) ? 0 : buffer.getDouble(index)));
      }
    }

    public Object evaluate(Row buffer) {
      double count = buffer.getDouble(0);
      double mean = buffer.getDouble(1) / count;
      return count == 0 ? null : Math.sqrt(buffer.getDouble(2) / count - mean * mean);
    }
  }

  public static class StandardDeviationKeepsSquares extends StandardDeviation {
    public void initialize(MutableAggregationBuffer buffer) {
      buffer.update(0, 0.0);
      buffer.update(1, 0.0);
      add(buffer, 0, 0, 0);
    }
  }

  /** Spark names the input row's field input0. */
  public static class StandardDeviationReadsByName extends StandardDeviation {
    public void update(MutableAggregationBuffer buffer, Row input) {
      if (input.getAs("value") != null) {
        super.update(buffer, input);
      }
    }
  }
}
