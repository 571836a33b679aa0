package casebook.io;

/** Formats byte counts for messages. */
public final class DataSizes {
  private DataSizes() {}

  /** Returns {@code bytes} rounded to the nearest decimal megabyte, such as {@code 12 MB}. */
  public static String formatMegabytes(long bytes) {
    return (bytes + 500_000) / 1_000_000 + " MB";
  }
}
