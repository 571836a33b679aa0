package casebook.commands.shrink;

import casebook.io.TextFiles;
import casebook.judge.Verdict;
import casebook.model.Observation;
import casebook.model.Release;
import casebook.table.UserTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A case or a draft that {@code shrink} wrote.
 *
 * @param sizes one for each of {@code tables}
 * @param observations the masked observation of each release that ran, the failing one first
 * @param missingKeys the keys of {@code case.yaml} that a draft lacks
 * @param secretVariables the variables that replace secrets in {@code repro.sql}
 * @param verdict null for a draft, and if shrinking stopped early
 */
public record ShrunkCase(
    Path directory,
    List<UserTable> tables,
    List<TableSize> sizes,
    Map<Release, Observation> observations,
    List<String> missingKeys,
    List<String> secretVariables,
    @Nullable Verdict verdict) {
  public String getId() {
    return TextFiles.getFileName(directory.toAbsolutePath().normalize());
  }

  ShrunkCase withVerdict(Verdict newVerdict) {
    return new ShrunkCase(
        directory, tables, sizes, observations, missingKeys, secretVariables, newVerdict);
  }
}
