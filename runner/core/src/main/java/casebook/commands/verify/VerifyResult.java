package casebook.commands.verify;

import casebook.results.CaseDescriptions;
import casebook.results.Results;

/**
 * The output of {@code verify}.
 *
 * @param unselectedCases the repository's other cases, which the report also describes
 */
public record VerifyResult(Results results, CaseDescriptions unselectedCases) {}
