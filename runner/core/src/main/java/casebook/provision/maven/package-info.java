/** Resolves and locks class paths. */
@NullMarked
package casebook.provision.maven;

import org.jspecify.annotations.NullMarked;
