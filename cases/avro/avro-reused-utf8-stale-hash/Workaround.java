import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.util.Utf8;

public class Workaround {
  public Object observe() throws Exception {
    Map<Utf8, Integer> postcodes =
        new HashMap<>(Map.of(new Utf8("Bern"), 3011, new Utf8("Zug"), 6300));
    List<List<Object>> rows = new ArrayList<>();
    for (String city : List.of("Bern", "Zug")) {
      Utf8 key = new Utf8(city);
      rows.add(Arrays.asList(city, postcodes.get(key)));
    }
    return rows;
  }
}
