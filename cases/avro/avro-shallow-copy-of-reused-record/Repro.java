import casebook.worker.Context;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;

public class Repro {
  private static final Schema CITY =
      SchemaBuilder.record("City").fields().requiredInt("id").requiredString("name").endRecord();

  public void setUp(Context context) throws IOException {
    try (var writer = new DataFileWriter<GenericRecord>(new GenericDatumWriter<>(CITY))) {
      writer.create(CITY, file(context));
      int id = 0;
      for (String name : List.of("Lima", "Oslo", "Quito")) {
        writer.append(new GenericRecordBuilder(CITY).set("id", ++id).set("name", name).build());
      }
    }
  }

  public List<List<Object>> observe(Context context) throws IOException {
    return Records.load(file(context)).stream()
        .map(city -> List.of(city.get("id"), city.get("name")))
        .toList();
  }

  private static File file(Context context) {
    return context.tmp().resolve("cities.avro").toFile();
  }
}
