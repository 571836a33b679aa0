import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;

class Records {
  static List<GenericRecord> load(File file) throws IOException {
    List<GenericRecord> records = new ArrayList<>();
    try (var reader = new DataFileReader<GenericData.Record>(file, new GenericDatumReader<>())) {
      GenericData.Record record = null;
      while (reader.hasNext()) {
        record = reader.next(record);
        records.add(new GenericData.Record(record, /* deepCopy= */ false));
      }
    }
    return records;
  }
}
