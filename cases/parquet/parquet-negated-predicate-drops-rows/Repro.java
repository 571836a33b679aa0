import casebook.worker.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.filter2.compat.FilterCompat;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.filter2.predicate.FilterPredicate;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

public class Repro {
  private Path file;

  public void setUp(Context context) throws IOException {
    file = new Path(context.tmp().resolve("accounts.parquet").toUri());
    MessageType schema =
        MessageTypeParser.parseMessageType("message account { required int32 balance; }");
    try (ParquetWriter<Group> writer =
        ExampleParquetWriter.builder(file).withType(schema).build()) {
      for (int balance : new int[] {25, -40, 60}) {
        writer.write(new SimpleGroup(schema).append("balance", balance));
      }
    }
  }

  public List<Integer> observe(Context context) throws IOException {
    Configuration configuration = new Configuration();
    context.conf().forEach(configuration::set);
    FilterPredicate notOverdrawn =
        FilterApi.not(FilterApi.userDefined(FilterApi.intColumn("balance"), Overdrawn.class));
    List<Integer> balances = new ArrayList<>();
    try (ParquetReader<Group> reader =
        ParquetReader.builder(new GroupReadSupport(), file)
            .withConf(configuration)
            .withFilter(FilterCompat.get(notOverdrawn))
            .build()) {
      for (Group row = reader.read(); row != null; row = reader.read()) {
        balances.add(row.getInteger("balance", 0));
      }
    }
    return balances;
  }
}
