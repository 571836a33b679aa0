import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericData;
import org.apache.avro.util.Utf8;

public class Workaround {
  public Object observe() throws Exception {
    Schema schema =
        SchemaBuilder.record("Basket")
            .fields()
            .name("items")
            .type()
            .map()
            .values()
            .intType()
            .noDefault()
            .endRecord();
    var small = new GenericData.Record(schema);
    small.put("items", Map.of(new Utf8("tea"), 2));
    var large = new GenericData.Record(schema);
    large.put("items", Map.of(new Utf8("tea"), 2, new Utf8("milk"), 1));
    return List.of(
        List.of(
            small.get("items").equals(large.get("items")),
            large.get("items").equals(small.get("items"))));
  }
}
