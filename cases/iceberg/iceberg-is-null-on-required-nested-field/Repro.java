import casebook.builders.icebergtables.IcebergTables;
import casebook.worker.Context;
import java.util.Map;
import org.apache.iceberg.Metrics;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.types.Types;

public class Repro {
  private Table table;

  public void setUp(Context context) throws Exception {
    var address =
        Types.StructType.of(Types.NestedField.required(2, "city", Types.StringType.get()));
    Schema schema = new Schema(Types.NestedField.optional(1, "address", address));
    table = IcebergTables.create(context, PartitionSpec.builderFor(schema).build());
    // Ten rows whose address is null: ten values of the city column, all of them null.
    Metrics metrics = new Metrics(10L, null, Map.of(2, 10L), Map.of(2, 10L), null);
    table
        .newAppend()
        .appendFile(IcebergTables.file(table, "no-addresses").withMetrics(metrics).build())
        .commit();
  }

  public Object observe() throws Exception {
    return IcebergTables.names(table.newScan().filter(Expressions.isNull("address.city")));
  }
}
