/** Formats results for the terminal. */
@NullMarked
package casebook.cli.output;

import org.jspecify.annotations.NullMarked;
