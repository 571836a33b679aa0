import java.math.BigDecimal;
import java.nio.ByteBuffer;

class Prices {
  /** The bytes of a price, for a field of type decimal(9, 2). */
  static ByteBuffer encode(BigDecimal price) {
    return ByteBuffer.wrap(price.unscaledValue().toByteArray());
  }
}
