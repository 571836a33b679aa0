import org.apache.hadoop.io.WritableComparator;

/** Orders serialized keys without making objects of them. */
public class BalanceOrder extends WritableComparator {
  @Override
  public int compare(
      byte[] left, int leftStart, int leftLength, byte[] right, int rightStart, int rightLength) {
    return compareBytes(left, leftStart, leftLength, right, rightStart, rightLength);
  }
}
