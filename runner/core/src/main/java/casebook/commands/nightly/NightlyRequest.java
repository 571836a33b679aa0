package casebook.commands.nightly;

import casebook.commands.ExecutionOptions;
import casebook.commands.ShardOptions;
import casebook.load.CaseRepository;
import casebook.model.CaseSelection;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The input of {@code nightly}.
 *
 * @param shardOptions null for the whole job
 */
public record NightlyRequest(
    CaseRepository repository,
    CaseSelection selection,
    @Nullable ShardOptions shardOptions,
    Path outputDirectory,
    ExecutionOptions execution) {}
