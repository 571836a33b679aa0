/** Restricts what a JVM that runs a user's script can change. It depends on the JDK alone. */
@NullMarked
package casebook.worker.guard;

import org.jspecify.annotations.NullMarked;
