import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.apache.iceberg.util.ZOrderByteUtils;

public class Repro {
  public Object observe() throws Exception {
    return Stream.of(47.37681, 47.37682, 47.37683, 47.37684)
        .sorted(Comparator.comparing(this::key, Arrays::compareUnsigned))
        .toList();
  }

  private byte[] key(double value) {
    return ZOrderByteUtils.doubleToOrderedBytes(value, ByteBuffer.allocate(8)).array();
  }
}
