/** Starts workers, sends them runs and reads their observations. */
@NullMarked
package casebook.execute;

import org.jspecify.annotations.NullMarked;
