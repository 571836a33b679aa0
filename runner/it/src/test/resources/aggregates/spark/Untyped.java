import org.apache.spark.sql.Row;
import org.apache.spark.sql.expressions.MutableAggregationBuffer;
import org.apache.spark.sql.expressions.UserDefinedAggregateFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** Spark's older kind of aggregate. Each faulty one is the right one with one mistake. */
public class Untyped {
  public static class Max extends UserDefinedAggregateFunction {
    @Override
    public StructType inputSchema() {
      return new StructType().add("amount", DataTypes.LongType);
    }

    @Override
    public StructType bufferSchema() {
      return new StructType().add("max", DataTypes.LongType);
    }

    @Override
    public DataType dataType() {
      return DataTypes.LongType;
    }

    @Override
    public boolean deterministic() {
      return true;
    }

    @Override
    public void initialize(MutableAggregationBuffer buffer) {
      buffer.update(0, null);
    }

    @Override
    public void update(MutableAggregationBuffer buffer, Row input) {
      if (!input.isNullAt(0) && (buffer.isNullAt(0) || input.getLong(0) > buffer.getLong(0))) {
        buffer.update(0, input.getLong(0));
      }
    }

    @Override
    public void merge(MutableAggregationBuffer buffer, Row partial) {
      update(buffer, partial);
    }

    @Override
    public Object evaluate(Row buffer) {
      return buffer.get(0);
    }
  }

  public static class NoNullCheck extends Max {
    @Override
    public void merge(MutableAggregationBuffer buffer, Row partial) {
      long other = partial.getLong(0);
      buffer.update(0, buffer.isNullAt(0) ? other : Math.max(other, buffer.getLong(0)));
    }
  }

  public static class MergeAdds extends Max {
    @Override
    public void merge(MutableAggregationBuffer buffer, Row partial) {
      if (!partial.isNullAt(0)) {
        buffer.update(0, partial.getLong(0) + (buffer.isNullAt(0) ? 0 : buffer.getLong(0)));
      }
    }
  }

  /** Relies on a new buffer being NULL. */
  public static class NoInitialize extends Max {
    @Override
    public void initialize(MutableAggregationBuffer buffer) {}
  }

  /** Keeps whichever value comes first, and says so. */
  public static class AnyValue extends Max {
    @Override
    public boolean deterministic() {
      return false;
    }

    @Override
    public void update(MutableAggregationBuffer buffer, Row input) {
      if (buffer.isNullAt(0)) {
        buffer.update(0, input.get(0));
      }
    }
  }
}
