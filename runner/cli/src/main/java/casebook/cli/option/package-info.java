/** Options that several commands share. */
@NullMarked
package casebook.cli.option;

import org.jspecify.annotations.NullMarked;
