/** The cache directory: its size limit, leases and derived files. */
@NullMarked
package casebook.provision.cache;

import org.jspecify.annotations.NullMarked;
