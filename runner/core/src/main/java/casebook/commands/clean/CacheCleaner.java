package casebook.commands.clean;

import casebook.model.Host;
import casebook.model.ProvisionException;
import casebook.provision.cache.Cache;
import java.io.IOException;

/** Empties the cache of jars, JDKs and compiled code. */
public final class CacheCleaner {
  private CacheCleaner() {}

  /**
   * Empties the cache of {@code host}.
   *
   * @throws ProvisionException if another process is using the cache
   */
  public static CleanResult clean(Host host) throws IOException, ProvisionException {
    Cache cache = Cache.of(host);
    return new CleanResult(cache.clean(), cache.root().toString());
  }
}
