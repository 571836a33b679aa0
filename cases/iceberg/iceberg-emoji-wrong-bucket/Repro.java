import org.apache.iceberg.PartitionKey;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.types.Types;

public class Repro {
  public Object observe() throws Exception {
    Schema schema = new Schema(Types.NestedField.required(1, "tag", Types.StringType.get()));
    PartitionSpec spec = PartitionSpec.builderFor(schema).bucket("tag", 64).build();
    GenericRecord row = GenericRecord.create(schema);
    row.set(0, "launch🚀");
    PartitionKey partition = new PartitionKey(spec, schema);
    partition.partition(row);
    return partition.toPath();
  }
}
