import casebook.builders.prestohive.Readings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The least that Hudi takes for a copy-on-write table: properties, a commit and a data file. */
final class HudiTable {
  private static final String COMMIT = "20200101000000";

  private HudiTable() {}

  static Path write(Path folder, int rows) throws IOException {
    Path table = folder.resolve("table");
    Path timeline = Files.createDirectories(table.resolve(".hoodie"));
    Files.write(
        timeline.resolve("hoodie.properties"),
        Arrays.asList("hoodie.table.name=readings", "hoodie.table.type=COPY_ON_WRITE"));
    Files.createFile(timeline.resolve(COMMIT + ".commit"));
    Readings.write(table.resolve("f1-0_0-0-0_" + COMMIT + ".parquet"), rows);
    return table;
  }
}
