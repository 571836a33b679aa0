package casebook.commands.shrink;

import casebook.commands.ExecutionOptions;
import casebook.commands.trial.QueryInput;
import casebook.load.CaseRepository;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The input of {@code casebook shrink}.
 *
 * @param home Casebook's own directory
 * @param repository supplies the engine definitions
 * @param ordered whether the order of the result's rows is significant
 * @param failing a release, such as {@code spark:2.1.0}
 * @param caseDirectory where to write the case; null only with {@code listFailingRows}
 */
public record ShrinkRequest(
    Path home,
    CaseRepository repository,
    QueryInput query,
    boolean ordered,
    String failing,
    @Nullable String fixed,
    boolean listFailingRows,
    @Nullable Path caseDirectory,
    ExecutionOptions execution) {}
