/** All that is specific to Spark. */
@NullMarked
package casebook.engine.spark;

import org.jspecify.annotations.NullMarked;
