package casebook.commands.trial;

import java.util.List;

/**
 * The output of {@code try}.
 *
 * @param knownCases the cases whose error some release threw
 * @param notCompared what the script computed that is not part of the comparison
 * @param hints advice on errors that come from how Casebook runs the engine
 */
public record TryResult(
    TrialResult trial, List<KnownCase> knownCases, List<String> notCompared, List<String> hints) {}
