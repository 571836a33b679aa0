package casebook.commands.diff;

import casebook.results.ExitStatus;
import casebook.results.Findings;

/** The output of {@code diff}. */
public record DiffResult(Findings findings, ExitStatus exitStatus) {}
