package casebook.worker.internal;

import static java.util.stream.Collectors.toList;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Zips directories for a container or a cluster. The runner never unpacks such a zip. */
public final class Zips {
  private Zips() {}

  /** Zips the contents of {@code directory}, with its empty directories and its files' times. */
  public static byte[] pack(Path directory) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Stream<Path> paths = Files.walk(directory, FileVisitOption.FOLLOW_LINKS);
        ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Path path : paths.skip(1).collect(toList())) {
        boolean isDirectory = Files.isDirectory(path);
        zip.putNextEntry(
            new ZipEntry(directory.relativize(path) + (isDirectory ? "/" : ""))
                .setLastModifiedTime(Files.getLastModifiedTime(path)));
        if (!isDirectory) {
          Files.copy(path, zip);
        }
      }
    }
    return bytes.toByteArray();
  }

  /** Creates the directory from the zip, unless the directory exists or the zip does not. */
  static void unpack(Path file, Path directory) throws IOException {
    if (Files.exists(directory) || !Files.exists(file)) {
      return;
    }
    Files.createDirectories(directory);
    try (ZipInputStream zip =
        new ZipInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        Path target = directory.resolve(entry.getName()).normalize();
        if (!target.startsWith(directory)) {
          throw new IOException(entry.getName() + " lies outside " + directory);
        }
        if (entry.isDirectory()) {
          Files.createDirectories(target);
        } else {
          Files.copy(zip, target);
          Files.setLastModifiedTime(target, entry.getLastModifiedTime());
        }
      }
    }
  }
}
