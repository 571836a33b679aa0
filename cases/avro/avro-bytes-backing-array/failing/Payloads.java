import java.nio.ByteBuffer;

class Payloads {
  static byte[] copy(ByteBuffer payload) {
    return payload.array().clone();
  }
}
