import java.time.Instant;
import org.apache.iceberg.PartitionKey;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.types.Types;

public class Repro {
  public Object observe() throws Exception {
    Schema schema = new Schema(Types.NestedField.required(1, "at", Types.TimestampType.withZone()));
    long micros = Instant.parse("1969-12-31T18:00:00Z").toEpochMilli() * 1000;
    PartitionSpec spec = PartitionSpec.builderFor(schema).day("at").build();
    GenericRecord row = GenericRecord.create(schema);
    row.set(0, micros);
    PartitionKey partition = new PartitionKey(spec, schema);
    partition.partition(row);
    return partition.toPath();
  }
}
