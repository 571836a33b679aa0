package casebook.commands.shrink;

import casebook.io.SecretMasker;
import org.jspecify.annotations.Nullable;

/** Receives the partial results of {@code shrink}, which an interrupt would otherwise lose. */
public interface ShrinkListener {
  /** Called before the first run, with the secrets that all output must mask. */
  void onSecretsFound(SecretMasker masker);

  void onFailingRowsListed(FailingRowReport report);

  /** Called if shrinking stops early, with the smallest reproducer so far, if there is one. */
  void onStopped(@Nullable ShrunkCase shrunkCase);

  void onShrunk(ShrunkCase shrunkCase, int runCount);
}
