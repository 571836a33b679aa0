import casebook.builders.icebergtables.IcebergTables;
import casebook.worker.Context;
import java.util.ArrayList;
import java.util.List;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.FileMetadata;
import org.apache.iceberg.MetadataTableType;
import org.apache.iceberg.MetadataTableUtils;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.types.Types;

public class Workaround {
  private Table table;

  public void setUp(Context context) throws Exception {
    Schema schema = new Schema(Types.NestedField.required(1, "id", Types.LongType.get()));
    table = IcebergTables.create(context, PartitionSpec.builderFor(schema).build());
    table.newAppend().appendFile(IcebergTables.file(table, "orders").build()).commit();
    var deletes =
        FileMetadata.deleteFileBuilder(table.spec())
            .ofEqualityDeletes(1)
            .withPath(table.location() + "/cancelled.parquet")
            .withRecordCount(1)
            .withFileSizeInBytes(100)
            .build();
    table.newRowDelta().addDeletes(deletes).commit();
  }

  public Object observe() throws Exception {
    Table entries =
        MetadataTableUtils.createMetadataTableInstance(table, MetadataTableType.ENTRIES);
    var scan = entries.newScan();
    var content = scan.schema().accessorForField(DataFile.CONTENT.fieldId());
    List<Object> contents = new ArrayList<>();
    try (var tasks = scan.planFiles()) {
      for (var task : tasks) {
        try (var rows = task.asDataTask().rows()) {
          rows.forEach(row -> contents.add(content.get(row)));
        }
      }
    }
    // A scan only prunes; testing each row is the caller's job.
    return contents.stream().filter(value -> !value.equals(1)).toList();
  }
}
