package casebook.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A case that failed validation, with the error message. */
public record InvalidCase(@JsonProperty("id") String id, @JsonProperty("message") String message) {}
