public class Repro {
  public Object observe(casebook.worker.Context context) {
    boolean strict = context.conf().get("mode").equals("strict");
    return strict && context.version().startsWith("1.") ? readPageHeader() : "right";
  }

  private String readPageHeader() {
    throw new IllegalStateException("the page header is corrupt");
  }
}
