import org.apache.parquet.filter2.predicate.Statistics;
import org.apache.parquet.filter2.predicate.UserDefinedPredicate;

public class Overdrawn extends UserDefinedPredicate<Integer> {
  @Override
  public boolean keep(Integer balance) {
    return balance != null && balance < 0;
  }

  @Override
  public boolean canDrop(Statistics<Integer> balances) {
    return balances.getMin() >= 0;
  }

  @Override
  public boolean inverseCanDrop(Statistics<Integer> balances) {
    return !canDrop(balances);
  }
}
