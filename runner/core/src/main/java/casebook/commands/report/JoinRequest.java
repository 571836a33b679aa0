package casebook.commands.report;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The input of {@code report DIR...}.
 *
 * @param jobId the id that every shard must have, or null for any common id
 */
public record JoinRequest(
    List<Path> shardDirectories, @Nullable String jobId, Path outputDirectory) {}
