import casebook.builders.icebergtables.IcebergTables;
import casebook.worker.Context;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.types.Types;

public class Workaround {
  private Table table;

  public void setUp(Context context) throws Exception {
    Schema schema = new Schema(Types.NestedField.required(1, "account", Types.LongType.get()));
    table =
        IcebergTables.create(context, PartitionSpec.builderFor(schema).identity("account").build());
    DataFile first =
        IcebergTables.file(table, "first-account").withPartitionPath("account=1").build();
    // Long.hashCode is 7 for both 7 and 2^32 + 6.
    DataFile small =
        IcebergTables.file(table, "small-account").withPartitionPath("account=7").build();
    DataFile large =
        IcebergTables.file(table, "large-account").withPartitionPath("account=4294967302").build();
    table.newAppend().appendFile(first).appendFile(small).appendFile(large).commit();
    var delete = table.newDelete();
    IcebergTables.plan(table.newScan().filter(Expressions.lessThan("account", 100L)))
        .forEach(file -> delete.deleteFile(file.path()));
    delete.commit();
  }

  public Object observe() throws Exception {
    return IcebergTables.names(table.newScan());
  }
}
