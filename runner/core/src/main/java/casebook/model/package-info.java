/** Cases, releases, runs and observations. */
@NullMarked
package casebook.model;

import org.jspecify.annotations.NullMarked;
