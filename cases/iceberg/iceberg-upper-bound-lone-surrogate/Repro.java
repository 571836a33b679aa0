import org.apache.iceberg.expressions.Literal;
import org.apache.iceberg.types.Conversions;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.util.UnicodeUtil;

public class Repro {
  public Object observe() throws Exception {
    // The two steps by which a writer stores a string column's upper bound in a manifest.
    Literal<CharSequence> bound = UnicodeUtil.truncateStringMax(Literal.of("id\uD7FFtail"), 3);
    return Conversions.toByteBuffer(Types.StringType.get(), bound.value());
  }
}
