import casebook.builders.icebergtables.IcebergTables;
import casebook.worker.Context;
import java.util.List;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.types.Types;

public class Workaround {
  private Table table;
  private long kept;

  public void setUp(Context context) throws Exception {
    Schema schema = new Schema(Types.NestedField.required(1, "id", Types.LongType.get()));
    table = IcebergTables.create(context, PartitionSpec.builderFor(schema).build());
    DataFile january = IcebergTables.file(table, "january").build();
    table.newAppend().appendFile(january).commit();
    table.manageSnapshots().createBranch("audit", table.currentSnapshot().snapshotId()).commit();
    table.newDelete().deleteFile(january).commit();
    table.newAppend().appendFile(IcebergTables.file(table, "february").build()).commit();
    table
        .newAppend()
        .appendFile(IcebergTables.file(table, "correction").build())
        .toBranch("audit")
        .commit();
    kept = table.snapshot("audit").snapshotId();
    table.manageSnapshots().removeBranch("audit").commit();

    table.manageSnapshots().createTag("latest", table.currentSnapshot().snapshotId()).commit();
    table.expireSnapshots().expireOlderThan(table.snapshot(kept).timestampMillis()).commit();
  }

  public Object observe() throws Exception {
    return IcebergTables.plan(table.newScan().useSnapshot(kept)).stream()
        .map(file -> List.of(IcebergTables.name(file), IcebergTables.isOnDisk(file)))
        .toList();
  }
}
