import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericRecordBuilder;

public class Workaround {
  public Object observe() throws Exception {
    var marker =
        new Schema.Field(
            "marker",
            Schema.create(Schema.Type.BYTES),
            null,
            new String(new byte[] {10, 11, 12}, StandardCharsets.ISO_8859_1));
    Schema schema = Schema.createRecord("Message", null, null, false, List.of(marker));
    return new GenericRecordBuilder(schema).build().get("marker");
  }
}
