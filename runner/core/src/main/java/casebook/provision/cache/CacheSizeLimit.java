package casebook.provision.cache;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.model.Host;
import casebook.worker.internal.Directories;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The cache's maximum size, enforced by evicting the least recently used entries. */
public record CacheSizeLimit(long bytes) {
  public static final String VARIABLE = "CASEBOOK_CACHE_MAX";

  private static final String DEFAULT_LIMIT = "30GB";
  private static final Pattern SIZE = Pattern.compile("(\\d{1,6}(?:\\.\\d{1,2})?) ?([KMGT])(I?)B?");
  // Compiled cases grow the cache slowly, without invalidating the size check.
  private static final Duration RECHECK_INTERVAL = Duration.ofDays(1);

  public static CacheSizeLimit of(Host host) {
    String text = host.environment().getOrDefault(VARIABLE, "").strip();
    Matcher size = SIZE.matcher((text.isEmpty() ? DEFAULT_LIMIT : text).toUpperCase(Locale.ROOT));
    if (!size.matches()) {
      throw new InvalidInputException(
          VARIABLE + " is `" + text + "`, which is not a size such as 30GB or 500MB");
    }
    BigDecimal unit =
        BigDecimal.valueOf(size.group(3).isEmpty() ? 1000 : 1024)
            .pow("KMGT".indexOf(size.group(2)) + 1);
    return new CacheSizeLimit(new BigDecimal(size.group(1)).multiply(unit).longValue());
  }

  /**
   * Evicts entries that no running process uses. Measuring the cache is slow, so it is skipped if
   * the cache has not grown since it last fit this limit.
   *
   * @param offline whether to keep the entries that only a download can restore
   * @return the bytes removed
   */
  public long enforce(Cache cache, boolean offline) throws IOException {
    Path marker = cache.getSizeCheckMarker();
    String limitText = String.valueOf(bytes);
    return CacheLease.withCacheLock(
        cache,
        holders -> {
          if (!cache.isClaimed() || wasRecentlyChecked(marker, limitText)) {
            return 0L;
          }
          long excessBytes = cache.computeSize() - bytes;
          long removedBytes =
              excessBytes > 0
                  ? evict(excessBytes, listEvictionCandidates(cache, offline), holders)
                  : 0;
          if (removedBytes >= excessBytes) {
            AtomicFiles.write(marker, limitText);
          }
          return removedBytes;
        });
  }

  private static boolean wasRecentlyChecked(Path marker, String limitText) throws IOException {
    try {
      return System.currentTimeMillis() - Files.getLastModifiedTime(marker).toMillis()
              < RECHECK_INTERVAL.toMillis()
          && Files.readString(marker, ISO_8859_1).equals(limitText);
    } catch (NoSuchFileException e) {
      return false;
    }
  }

  private static long evict(
      long excessBytes, List<Path> candidates, List<CacheLease.Holder> holders) throws IOException {
    Set<Path> inUse = holders.stream().flatMap(holder -> holder.paths().stream()).collect(toSet());
    long removedBytes = 0;
    for (Path entry : candidates) {
      if (removedBytes < excessBytes
          && Stream.iterate(entry, Objects::nonNull, Path::getParent).noneMatch(inUse::contains)) {
        removedBytes += Cache.computeSize(entry);
        // Renamed first, so that a partly deleted entry is never mistaken for a complete one.
        Path renamedEntry = entry.resolveSibling(TextFiles.getFileName(entry) + ".tmp");
        Directories.delete(renamedEntry);
        if (Files.exists(entry, NOFOLLOW_LINKS)) {
          Directories.delete(Files.move(entry, renamedEntry));
        }
      }
    }
    return removedBytes;
  }

  /** Returns the evictable entries, least recently used first. */
  private static List<Path> listEvictionCandidates(Cache cache, boolean offline)
      throws IOException {
    List<Path> entries = new ArrayList<>(listChildren(cache.resolve(Cache.Part.ARCHIVES)));
    entries.addAll(listChildren(cache.resolve(Cache.Part.CLASSES)));
    if (!offline) {
      entries.addAll(listChildren(cache.resolve(Cache.Part.SOURCES)));
      listChildren(cache.resolve(Cache.Part.JDKS)).stream()
          .filter(Files::isDirectory)
          .forEach(entries::add);
      collectVersionDirectories(cache.resolve(Cache.Part.REPOSITORY), entries);
    }
    record Candidate(Path entry, long lastUsedMillis) {}
    return entries.stream()
        .map(entry -> new Candidate(entry, entry.toFile().lastModified()))
        .sorted(comparing(Candidate::lastUsedMillis))
        .map(Candidate::entry)
        .toList();
  }

  /** In a Maven repository, an artifact's version is a directory without subdirectories. */
  private static void collectVersionDirectories(Path directory, List<Path> entries)
      throws IOException {
    for (Path child : listChildren(directory)) {
      if (isRealDirectory(child) && !TextFiles.getFileName(child).startsWith(".")) {
        if (listChildren(child).stream().anyMatch(CacheSizeLimit::isRealDirectory)) {
          collectVersionDirectories(child, entries);
        } else {
          entries.add(child);
        }
      }
    }
  }

  private static List<Path> listChildren(Path directory) throws IOException {
    if (!isRealDirectory(directory)) {
      return List.of();
    }
    try (Stream<Path> children = Files.list(directory)) {
      return children.toList();
    }
  }

  private static boolean isRealDirectory(Path path) {
    return Files.isDirectory(path, NOFOLLOW_LINKS);
  }
}
