import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericRecordBuilder;

public class Repro {
  public Object observe() throws Exception {
    var marker =
        new Schema.Field("marker", Schema.create(Schema.Type.BYTES), null, new byte[] {10, 11, 12});
    Schema schema = Schema.createRecord("Message", null, null, false, List.of(marker));
    return new GenericRecordBuilder(schema).build().get("marker");
  }
}
