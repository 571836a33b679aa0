/** Reads cases and engine definitions from disk, and rejects those that are invalid. */
@NullMarked
package casebook.load;

import org.jspecify.annotations.NullMarked;
