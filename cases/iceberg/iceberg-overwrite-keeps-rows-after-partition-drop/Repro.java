import casebook.builders.icebergtables.IcebergTables;
import casebook.worker.Context;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.types.Types;

public class Repro {
  private Table table;

  public void setUp(Context context) throws Exception {
    Schema schema = new Schema(Types.NestedField.required(1, "region", Types.StringType.get()));
    table =
        IcebergTables.create(context, PartitionSpec.builderFor(schema).identity("region").build());
    table
        .newAppend()
        .appendFile(IcebergTables.file(table, "old-load").withPartitionPath("region=north").build())
        .commit();
    table.updateSpec().removeField("region").commit();
    table.newReplacePartitions().addFile(IcebergTables.file(table, "new-load").build()).commit();
  }

  public Object observe() throws Exception {
    return IcebergTables.names(table.newScan());
  }
}
