/** Merges one command's results with the earlier results stored in the output directory. */
@NullMarked
package casebook.reports.gather;

import org.jspecify.annotations.NullMarked;
