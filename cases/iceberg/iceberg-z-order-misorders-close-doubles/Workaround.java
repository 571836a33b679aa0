import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.apache.iceberg.util.ZOrderByteUtils;

public class Workaround {
  public Object observe() throws Exception {
    return Stream.of(47.37681, 47.37682, 47.37683, 47.37684)
        .sorted(Comparator.comparing(this::key, Arrays::compareUnsigned))
        .toList();
  }

  private byte[] key(double value) {
    return ZOrderByteUtils.longToOrderedBytes(Math.round(value * 1e6), ByteBuffer.allocate(8))
        .array();
  }
}
