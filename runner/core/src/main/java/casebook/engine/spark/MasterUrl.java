package casebook.engine.spark;

import casebook.io.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The URL of a standalone Spark master, or of several for failover. */
record MasterUrl(String url) {
  private static final String ADDRESS = "([\\w.-]+|\\[[\\p{XDigit}:]+]):(\\d{1,5})";
  private static final int CONNECT_TIMEOUT_MILLIS = 5000;

  MasterUrl {
    if (!url.matches("spark://" + ADDRESS + "(," + ADDRESS + ")*")) {
      throw new InvalidInputException(
          "--master takes a standalone master's URL, such as spark://host:7077, not `%s`"
              .formatted(url.replaceFirst("//.*@", "//")));
    }
  }

  /**
   * Returns the local address of a connection to the master, at which executors will reach the
   * driver. It fails within seconds if no master listens; Spark would take a minute.
   */
  String findLocalAddress() {
    List<String> failures = new ArrayList<>();
    for (var address : Pattern.compile(ADDRESS).matcher(url).results().toList()) {
      try (Socket socket = new Socket()) {
        socket.connect(
            new InetSocketAddress(address.group(1), Integer.parseInt(address.group(2))),
            CONNECT_TIMEOUT_MILLIS);
        return socket.getLocalAddress().getHostAddress();
      } catch (IOException | IllegalArgumentException e) {
        failures.add(address.group() + " (" + e + ")");
      }
    }
    String message = "cannot reach the master at " + String.join(" or ", failures);
    throw new UncheckedIOException(message, new IOException(message));
  }

  @Override
  public String toString() {
    return url;
  }
}
