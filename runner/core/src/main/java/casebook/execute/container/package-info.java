/** Workers in containers. */
@NullMarked
package casebook.execute.container;

import org.jspecify.annotations.NullMarked;
