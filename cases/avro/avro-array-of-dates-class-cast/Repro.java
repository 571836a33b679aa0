import casebook.builders.avrobytes.AvroBytes;
import java.time.LocalDate;
import java.util.List;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.data.TimeConversions;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;

public class Repro {
  public Object observe() throws Exception {
    Schema schema =
        Schema.createArray(LogicalTypes.date().addToSchema(Schema.create(Schema.Type.INT)));
    byte[] encoded =
        AvroBytes.encode(schema, List.of((int) LocalDate.of(2024, 2, 29).toEpochDay()));
    GenericData model = new GenericData();
    model.addLogicalTypeConversion(new TimeConversions.DateConversion());
    return new GenericDatumReader<List<LocalDate>>(schema, schema, model)
        .read(null, AvroBytes.decoder(encoded));
  }
}
