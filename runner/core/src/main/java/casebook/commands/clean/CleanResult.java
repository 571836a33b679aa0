package casebook.commands.clean;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The cache directory that was emptied, and the size of the deleted files. */
public record CleanResult(
    @JsonProperty("bytesRemoved") long bytesRemoved,
    @JsonProperty("cache") String cacheDirectory) {}
