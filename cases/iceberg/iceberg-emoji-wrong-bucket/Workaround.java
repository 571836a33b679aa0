import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.apache.iceberg.PartitionKey;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.types.Types;

public class Workaround {
  public Object observe() throws Exception {
    Schema schema = new Schema(Types.NestedField.required(1, "tag", Types.BinaryType.get()));
    PartitionSpec spec = PartitionSpec.builderFor(schema).bucket("tag", 64).build();
    GenericRecord row = GenericRecord.create(schema);
    row.set(0, ByteBuffer.wrap("launch🚀".getBytes(StandardCharsets.UTF_8)));
    PartitionKey partition = new PartitionKey(spec, schema);
    partition.partition(row);
    return partition.toPath();
  }
}
