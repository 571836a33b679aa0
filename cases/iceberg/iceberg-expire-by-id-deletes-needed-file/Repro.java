import casebook.builders.icebergtables.IcebergTables;
import casebook.worker.Context;
import java.util.List;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.types.Types;

public class Repro {
  private Table table;
  private long kept;

  public void setUp(Context context) throws Exception {
    Schema schema = new Schema(Types.NestedField.required(1, "id", Types.LongType.get()));
    table = IcebergTables.create(context, PartitionSpec.builderFor(schema).build());
    DataFile january = IcebergTables.file(table, "january").build();
    table.newAppend().appendFile(january).commit();
    kept = table.currentSnapshot().snapshotId();
    table.newDelete().deleteFile(january).commit();
    long deletion = table.currentSnapshot().snapshotId();
    table.newAppend().appendFile(IcebergTables.file(table, "february").build()).commit();

    table.expireSnapshots().expireSnapshotId(deletion).commit();
  }

  public Object observe() throws Exception {
    return IcebergTables.plan(table.newScan().useSnapshot(kept)).stream()
        .map(file -> List.of(IcebergTables.name(file), IcebergTables.isOnDisk(file)))
        .toList();
  }
}
