/** The main class, protocol and compiler of a worker. Not for drivers or cases of users. */
@NullMarked
package casebook.worker.internal;

import org.jspecify.annotations.NullMarked;
