package casebook.provision;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.AtomicFiles;
import casebook.provision.cache.Cache;
import casebook.provision.cache.CacheSizeLimit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedCacheTest {
  @TempDir Path directory;

  @Test
  void sizeCheckToleratesConcurrentLeaseAndMarkerDeletion() throws Exception {
    Cache cache = new Cache(directory);
    cache.claim();
    Path lease = Files.createDirectories(cache.getLeaseDirectory()).resolve("1-other.lease");
    AtomicBoolean done = new AtomicBoolean();
    CompletableFuture<Void> other =
        CompletableFuture.runAsync(
            () -> {
              while (!done.get()) {
                AtomicFiles.write(lease, "");
                lease.toFile().delete();
                cache.invalidateSizeCheck();
              }
            });

    try {
      for (int round = 0; round < 2000; round++) {
        assertThat(new CacheSizeLimit(1000).enforce(cache, false)).isZero();
      }
    } finally {
      done.set(true);
      other.join();
    }
  }
}
