package casebook.reports.gather;

import casebook.results.CaseDescriptions;
import org.jspecify.annotations.Nullable;

/**
 * The cases of a case repository, whether or not they were run.
 *
 * @param casesDirectory the value of {@code --cases}; null for the bundled cases
 */
public record RepositoryContents(@Nullable String casesDirectory, CaseDescriptions descriptions) {}
