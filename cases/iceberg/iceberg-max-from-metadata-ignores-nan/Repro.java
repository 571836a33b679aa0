import casebook.builders.icebergtables.IcebergTables;
import casebook.worker.Context;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.iceberg.Metrics;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.expressions.AggregateEvaluator;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.types.Conversions;
import org.apache.iceberg.types.Types;

public class Repro {
  private Table table;

  public void setUp(Context context) throws Exception {
    Schema schema = new Schema(Types.NestedField.required(1, "reading", Types.DoubleType.get()));
    table = IcebergTables.create(context, PartitionSpec.builderFor(schema).build());
    // Ten values: no nulls, one NaN, and the others between 18.5 and 21.0.
    Metrics metrics =
        new Metrics(
            10L, null, Map.of(1, 10L), Map.of(1, 0L), Map.of(1, 1L), bound(18.5), bound(21.0));
    table
        .newAppend()
        .appendFile(IcebergTables.file(table, "readings").withMetrics(metrics).build())
        .commit();
  }

  public Object observe() throws Exception {
    var maximum = AggregateEvaluator.create(table.schema(), List.of(Expressions.max("reading")));
    IcebergTables.plan(table.newScan().includeColumnStats()).forEach(maximum::update);
    // Null stands for "not known from metadata", after which an engine reads the rows.
    return Collections.singletonList(
        maximum.allAggregatorsValid() ? maximum.result().get(0, Double.class) : null);
  }

  private static Map<Integer, ByteBuffer> bound(double value) {
    return Map.of(1, Conversions.toByteBuffer(Types.DoubleType.get(), value));
  }
}
