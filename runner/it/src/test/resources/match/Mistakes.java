import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.Map;

/** Runs mistakes on a real engine and collects their stack traces by name. */
final class Mistakes {
  final Map<String, String> traces = new LinkedHashMap<>();

  interface Mistake {
    void run() throws Exception;
  }

  /** Records an empty trace if the mistake does not throw. */
  void record(String name, Mistake mistake) {
    StringWriter trace = new StringWriter();
    try {
      mistake.run();
    } catch (Exception | AssertionError e) {
      e.printStackTrace(new PrintWriter(trace));
    }
    traces.put(name, trace.toString());
  }
}
