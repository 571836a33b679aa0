package casebook.commands.shrink;

import casebook.table.IndexSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Delta debugging: removes halves, then quarters, and so on down to single members. A fault that
 * needs k of n members takes about 2k log n tests.
 */
public final class DeltaDebugger {
  private DeltaDebugger() {}

  /**
   * A subset that shows the fault, from which no one member can be removed. Earlier members go
   * first. The last set that the test accepted, if any, is the result, and none is tested twice.
   *
   * @param start is known to show the fault
   */
  public static IndexSet minimize(IndexSet start, Predicate<IndexSet> showsFault) {
    Set<IndexSet> rejected = new HashSet<>();
    IndexSet kept = start;
    long chunkSize = start.size();
    boolean needsPass = true;
    while (needsPass) {
      chunkSize = Math.max(1, (Math.min(chunkSize, kept.size()) + 1) / 2);
      needsPass = chunkSize > 1;
      long offset = 0;
      while (offset < kept.size()) {
        IndexSet candidate = kept.minus(kept.slice(offset, offset + chunkSize));
        // The empty set may show a different fault, so it is tested last.
        boolean isDeferred = candidate.isEmpty() && chunkSize > 1;
        if (!isDeferred && !rejected.contains(candidate) && showsFault.test(candidate)) {
          kept = candidate;
          needsPass = true;
        } else {
          if (!isDeferred) {
            rejected.add(candidate);
          }
          offset += chunkSize;
        }
      }
    }
    return kept;
  }
}
