package casebook.commands.author;

import casebook.model.Case;
import casebook.results.ExitStatus;
import casebook.results.Results;
import java.nio.file.Path;
import java.util.List;

/** The result of {@code casebook record}. */
public sealed interface RecordResult {
  /** The case's answers match its runs. {@code recordedKeys} are the keys that were written. */
  record Recorded(Case testCase, List<String> recordedKeys, Results verification)
      implements RecordResult {
    @Override
    public ExitStatus exitStatus() {
      return verification.computeExitStatus();
    }
  }

  /** The runs gave nothing that can be recorded, and {@code caseFile} is unchanged. */
  record Refused(Path caseFile, String reason, ExitStatus exitStatus) implements RecordResult {}

  ExitStatus exitStatus();
}
