package casebook.model;

import java.io.Serializable;

/**
 * A typed request to a driver. The runner deserializes a reply only if it consists of classes under
 * {@code casebook.worker}, strings, boxed primitives, arrays, {@code ArrayList} and {@code
 * HashMap}.
 *
 * @param request must be deserializable on Java 8, so it holds no {@code List.of} collection
 * @param replyType a result of this type becomes an {@link Observation.Reply}; any other result is
 *     collected as rows
 */
public record Task(Serializable request, Class<? extends Serializable> replyType) {}
