/** Reads CSV files as people save them. */
@NullMarked
package casebook.io.csv;

import org.jspecify.annotations.NullMarked;
