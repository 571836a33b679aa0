import org.apache.spark.api.java.JavaRDD;

class Ledger {
  static int closingBalance(int openingBalance, JavaRDD<Integer> payments) {
    return payments.fold(openingBalance, Integer::sum);
  }
}
