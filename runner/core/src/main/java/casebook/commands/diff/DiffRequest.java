package casebook.commands.diff;

import casebook.commands.ExecutionOptions;
import casebook.model.CaseSelection;
import casebook.model.Release;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The input of {@code diff}.
 *
 * @param settings the user's settings, which each case's own override
 * @param outputDirectory called only if the records lack a cell, so that a run needs a log
 */
public record DiffRequest(
    CaseSelection selection,
    Release source,
    Release target,
    Map<String, String> settings,
    Supplier<Path> outputDirectory,
    ExecutionOptions execution) {}
