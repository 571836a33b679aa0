/** Finds, validates and stages the files of a user's tables, for any engine. */
@NullMarked
package casebook.table;

import org.jspecify.annotations.NullMarked;
