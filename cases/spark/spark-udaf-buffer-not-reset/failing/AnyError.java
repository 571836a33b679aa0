import org.apache.spark.sql.Row;
import org.apache.spark.sql.expressions.MutableAggregationBuffer;
import org.apache.spark.sql.expressions.UserDefinedAggregateFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** One of a group's error messages, or NULL if it has none. */
@SuppressWarnings("deprecation")
public class AnyError extends UserDefinedAggregateFunction {
  @Override
  public void initialize(MutableAggregationBuffer buffer) {
    // No error yet, and a slot starts as NULL.
  }

  @Override
  public void update(MutableAggregationBuffer buffer, Row input) {
    if (!input.isNullAt(0)) {
      buffer.update(0, input.getString(0));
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

  @Override
  public StructType inputSchema() {
    return new StructType().add("error", DataTypes.StringType);
  }

  @Override
  public StructType bufferSchema() {
    return inputSchema();
  }

  @Override
  public DataType dataType() {
    return DataTypes.StringType;
  }

  @Override
  public boolean deterministic() {
    return true;
  }
}
