import casebook.worker.Context;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;

public class Repro {
  private static final Schema PRICE =
      LogicalTypes.decimal(9, 2).addToSchema(Schema.create(Schema.Type.BYTES));

  public void setUp(Context context) throws IOException {
    try (var writer = new DataFileWriter<ByteBuffer>(new GenericDatumWriter<>(PRICE))) {
      writer.create(PRICE, file(context));
      for (String price : List.of("19.99", "12.5", "7")) {
        writer.append(Prices.encode(new BigDecimal(price)));
      }
    }
  }

  public List<BigDecimal> observe(Context context) throws IOException {
    GenericData model = new GenericData();
    model.addLogicalTypeConversion(new Conversions.DecimalConversion());
    List<BigDecimal> prices = new ArrayList<>();
    try (var reader =
        new DataFileReader<BigDecimal>(
            file(context), new GenericDatumReader<>(PRICE, PRICE, model))) {
      reader.forEach(prices::add);
    }
    return prices;
  }

  private static File file(Context context) {
    return context.tmp().resolve("prices.avro").toFile();
  }
}
