import org.apache.spark.api.java.JavaRDD;

class Header {
  /** The lines of one file, without the first. */
  static JavaRDD<String> skip(JavaRDD<String> file) {
    return file.mapPartitionsWithIndex(
        (partition, lines) -> {
          if (partition == 0 && lines.hasNext()) {
            lines.next();
          }
          return lines;
        },
        false);
  }
}
