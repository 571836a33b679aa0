import java.util.Map;
import org.apache.avro.util.Utf8;

class Stock {
  static Integer of(Map<CharSequence, Integer> stock, String product) {
    return stock.get(new Utf8(product));
  }
}
