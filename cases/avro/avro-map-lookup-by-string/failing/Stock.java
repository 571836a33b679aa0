import java.util.Map;

class Stock {
  static Integer of(Map<CharSequence, Integer> stock, String product) {
    return stock.get(product);
  }
}
