/** The requests and replies between {@code shrink} and a driver extension that selects rows. */
@NullMarked
package casebook.worker.rows;

import org.jspecify.annotations.NullMarked;
