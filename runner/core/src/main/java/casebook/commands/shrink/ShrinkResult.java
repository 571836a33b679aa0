package casebook.commands.shrink;

import casebook.results.ExitStatus;
import casebook.results.RunResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code casebook shrink}.
 *
 * @param failingRows null without {@code --all}
 * @param verificationRuns the runs of the written case's sides
 * @param errorMessage why the command could not finish, or why the fixed release is not a fix
 */
public record ShrinkResult(
    @Nullable FailingRowReport failingRows,
    @Nullable ShrunkCase shrunkCase,
    List<RunResult> verificationRuns,
    @Nullable String errorMessage,
    ExitStatus exitStatus) {}
