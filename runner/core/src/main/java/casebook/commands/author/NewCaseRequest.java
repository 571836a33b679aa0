package casebook.commands.author;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The input of {@code casebook new}. A null component takes its default.
 *
 * @param home Casebook's own directory
 * @param failing a release, such as {@code spark:3.5.0}
 * @param useJava whether the script is Java even if the engine runs SQL
 */
public record NewCaseRequest(
    Path home,
    @Nullable Path casesDirectory,
    String id,
    @Nullable String title,
    @Nullable String engineName,
    @Nullable String failing,
    @Nullable String fixed,
    boolean useJava,
    boolean isCodeCase) {}
