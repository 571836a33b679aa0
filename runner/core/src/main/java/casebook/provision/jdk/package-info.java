/** Finds and installs JDKs. */
@NullMarked
package casebook.provision.jdk;

import org.jspecify.annotations.NullMarked;
