package casebook.provision;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** A web server on loopback that serves files from memory, as a repository or a proxy. */
public final class LocalServer implements AutoCloseable {
  public final Map<String, byte[]> files = new ConcurrentHashMap<>();
  public final List<String> requests = new CopyOnWriteArrayList<>();
  volatile String authorization;
  volatile int jarStatus = 200;
  final Queue<Integer> transientJarStatuses = new ConcurrentLinkedQueue<>();
  volatile boolean truncateJars;

  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

  public LocalServer() throws IOException {
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            String path = exchange.getRequestURI().getPath();
            requests.add(exchange.getRequestURI().toString());
            byte[] body = files.get(path);
            boolean jar = path.endsWith(".jar");
            Integer transientStatus = jar ? transientJarStatuses.poll() : null;
            int status = transientStatus == null ? jarStatus : transientStatus;
            if (authorization != null
                && !authorization.equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
              exchange.getResponseHeaders().add("WWW-Authenticate", "Basic realm=\"test\"");
              exchange.sendResponseHeaders(401, -1);
            } else if (body == null || (jar && status != 200)) {
              exchange.getResponseHeaders().add("Retry-After", "0");
              exchange.sendResponseHeaders(body == null ? 404 : status, -1);
            } else {
              exchange.sendResponseHeaders(200, body.length);
              exchange
                  .getResponseBody()
                  .write(body, 0, jar && truncateJars ? body.length / 2 : body.length);
            }
          }
        });
    server.start();
  }

  int getPort() {
    return server.getAddress().getPort();
  }

  public String getUrl() {
    return "http://127.0.0.1:" + getPort();
  }

  /** Publishes {@code test:name:version}, with this XML inside its POM. */
  void publish(String name, String version, String pom) throws NoSuchAlgorithmException {
    String base = "/test/%1$s/%2$s/%1$s-%2$s".formatted(name, version);
    put(base + ".jar", "the bytes of " + name);
    put(
        base + ".pom",
        "<project><modelVersion>4.0.0</modelVersion><groupId>test</groupId><artifactId>%s</artifactId><version>%s</version>%s</project>"
            .formatted(name, version, pom));
  }

  private void put(String path, String text) throws NoSuchAlgorithmException {
    files.put(path, text.getBytes(UTF_8));
    files.put(
        path + ".sha1",
        HexFormat.of()
            .formatHex(MessageDigest.getInstance("SHA-1").digest(text.getBytes(UTF_8)))
            .getBytes(UTF_8));
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
