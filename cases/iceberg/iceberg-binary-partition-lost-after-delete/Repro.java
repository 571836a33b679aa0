import casebook.builders.icebergtables.IcebergTables;
import casebook.worker.Context;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.types.Types;

public class Repro {
  private Table table;

  public void setUp(Context context) throws Exception {
    Schema schema = new Schema(Types.NestedField.required(1, "country", Types.BinaryType.get()));
    table =
        IcebergTables.create(context, PartitionSpec.builderFor(schema).identity("country").build());
    var append = table.newAppend();
    for (String country : List.of("de", "fr", "it")) {
      append.appendFile(
          IcebergTables.file(table, country).withPartitionPath("country=" + country).build());
    }
    append.commit();
    table.newDelete().deleteFromRowFilter(Expressions.equal("country", bytes("it"))).commit();
  }

  public Object observe() throws Exception {
    return IcebergTables.names(table.newScan().filter(Expressions.equal("country", bytes("de"))));
  }

  private static ByteBuffer bytes(String text) {
    return ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
  }
}
