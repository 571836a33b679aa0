class Latest {
  static Scan add(Scan latest, Scan scan) {
    return scan.hour() > latest.hour() ? scan : latest;
  }

  static Scan merge(Scan first, Scan second) {
    return second;
  }
}
