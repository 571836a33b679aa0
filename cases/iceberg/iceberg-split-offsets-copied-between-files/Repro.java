import casebook.builders.icebergtables.IcebergTables;
import casebook.worker.Context;
import java.util.List;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.types.Types;

public class Repro {
  private Table table;

  public void setUp(Context context) throws Exception {
    Schema schema = new Schema(Types.NestedField.required(1, "id", Types.LongType.get()));
    table = IcebergTables.create(context, PartitionSpec.builderFor(schema).build());
    table
        .newAppend()
        .appendFile(IcebergTables.file(table, "monday").withSplitOffsets(List.of(4L, 300L)).build())
        .appendFile(
            IcebergTables.file(table, "tuesday").withSplitOffsets(List.of(4L, 500L)).build())
        .commit();
    table
        .newAppend()
        .appendFile(
            IcebergTables.file(table, "wednesday").withSplitOffsets(List.of(4L, 700L)).build())
        .commit();
  }

  public Object observe() throws Exception {
    return IcebergTables.plan(table.newScan()).stream()
        .map(file -> List.of(IcebergTables.name(file), file.splitOffsets()))
        .toList();
  }
}
