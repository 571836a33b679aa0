import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.api.ReadSupport;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;

/** What a worker is sent. It trusts {@code fileSize}, which saves a call to the file system. */
record ReadTask(Path path, long start, long length, long fileSize) {
  ParquetReader<Group> open(Configuration configuration) throws IOException {
    InputFile file =
        new InputFile() {
          @Override
          public long getLength() {
            return fileSize;
          }

          @Override
          public SeekableInputStream newStream() throws IOException {
            return HadoopInputFile.fromPath(path, configuration).newStream();
          }

          @Override
          public String toString() {
            return path.getName();
          }
        };
    return new ParquetReader.Builder<Group>(file) {
      @Override
      protected ReadSupport<Group> getReadSupport() {
        return new GroupReadSupport();
      }
    }.withFileRange(start, start + length).build();
  }
}
