package casebook.commands.matrix;

import casebook.results.ExitStatus;
import casebook.results.Results;

/** The output of {@code matrix}, whose cases have no verdicts to derive an exit status from. */
public record MatrixResult(Results results, ExitStatus exitStatus) {}
