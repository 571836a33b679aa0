package casebook.commands.trial;

import casebook.commands.ExecutionOptions;
import casebook.load.CaseRepository;
import java.util.List;

/**
 * The input of {@code try}.
 *
 * @param releasePatterns each a release, or a pattern such as {@code duckdb:1.5.*}
 * @param ordered whether rows must be in the same order to agree
 */
public record TryRequest(
    QueryInput input,
    List<String> releasePatterns,
    boolean ordered,
    CaseRepository caseRepository,
    ExecutionOptions execution) {}
