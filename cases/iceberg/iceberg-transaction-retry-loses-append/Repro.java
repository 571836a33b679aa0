import casebook.builders.icebergtables.IcebergTables;
import casebook.worker.Context;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.Transaction;
import org.apache.iceberg.types.Types;

public class Repro {
  private Table table;

  public void setUp(Context context) throws Exception {
    Schema schema = new Schema(Types.NestedField.required(1, "id", Types.LongType.get()));
    table = IcebergTables.create(context, PartitionSpec.builderFor(schema).build());
    table.newAppend().appendFile(IcebergTables.file(table, "history").build()).commit();

    Transaction transaction = table.newTransaction();
    transaction.newAppend().appendFile(IcebergTables.file(table, "mine").build()).commit();
    // Another writer commits first, so the transaction has to apply its append again.
    table.newAppend().appendFile(IcebergTables.file(table, "rival").build()).commit();
    transaction.commitTransaction();
  }

  public Object observe() throws Exception {
    return IcebergTables.names(table.newScan());
  }
}
