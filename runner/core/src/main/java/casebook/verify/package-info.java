/** Executes the runs of cases, reruns unexpected outcomes, and measures the release matrix. */
@NullMarked
package casebook.verify;

import org.jspecify.annotations.NullMarked;
