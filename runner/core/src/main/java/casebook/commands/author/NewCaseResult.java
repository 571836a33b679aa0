package casebook.commands.author;

import casebook.model.Release;
import java.nio.file.Path;
import java.util.List;

/** The case that {@code casebook new} wrote. A code case has the same release on both sides. */
public record NewCaseResult(
    String id, Path directory, Release failing, Release fixed, List<String> fileNames) {}
