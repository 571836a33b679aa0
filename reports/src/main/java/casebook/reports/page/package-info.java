/** Computes the data of the HTML report, which the scripts in this package's resources render. */
@NullMarked
package casebook.reports.page;

import org.jspecify.annotations.NullMarked;
