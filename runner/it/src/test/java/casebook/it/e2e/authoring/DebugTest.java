package casebook.it.e2e.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import casebook.it.support.CliFixture;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.LongValue;
import com.sun.jdi.StackFrame;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.ClassPrepareRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(900)
class DebugTest {
  @TempDir Path directory;
  private CliFixture cli;
  private String port;
  private CompletableFuture<CliFixture.Result> command;

  @BeforeEach
  void setUp() throws IOException {
    cli = new CliFixture(directory);
    try (ServerSocket socket = startDebugCommand()) {
      port = String.valueOf(socket.getLocalPort());
    }
  }

  @Test
  void aDebuggerReadsPrestoVariablesAtABreakpoint() throws Exception {
    VirtualMachine worker =
        attachTo(
            () ->
                cli.run(
                    "debug",
                    "presto-split-length-as-file-size",
                    "--port",
                    port,
                    "--out",
                    cli.out.toString(),
                    "--json"));
    try {
      ThreadReference thread =
          runTo(worker, "com.facebook.presto.parquet.reader.MetadataReader", "readFooter");
      StackFrame caller = thread.frame(1);
      assertThat(caller.location().method().name()).isEqualTo("createParquetPageSource");
      assertThat(readVariable(thread.frame(0), "fileSize"))
          .isEqualTo(readVariable(caller, "length"))
          .isEqualTo(4096);
    } finally {
      worker.dispose();
    }

    CliFixture.Result result = command.get();
    assertThat(
            result.findRun("presto-split-length-as-file-size", "failing").get("outcome").asText())
        .isEqualTo("symptom");
    assertThat(result.err())
        .contains(
            "jdb -attach 127.0.0.1:" + port,
            "IntelliJ",
            "VS Code",
            "stop in com.facebook.presto.parquet.ParquetValidationUtils.validateParquet");
    assertThat(
            Path.of(
                result.json().get("sources").asText(),
                "com/facebook/presto/parquet/reader/MetadataReader.java"))
        .content()
        .contains("readFooter");
  }

  @Test
  void ignoresTheTimeoutAndForwardsOutputAndLoadedClasses() throws Exception {
    cli.writePlainCase(
        "slow",
        "System.out.println(\"key \" + context.conf().get(\"db.password\")); return \"right\";",
        "timeout: 1\nconf: {db.password: hunter22}\n");
    VirtualMachine worker =
        attachTo(
            () ->
                cli.runOnCases(
                    "debug", "slow", "--side", "fixed", "--port", port, "--log-classes"));
    try {
      runTo(worker, "Repro", "observe");
      await().during(Duration.ofSeconds(2)).until(() -> !command.isDone());
    } finally {
      worker.dispose();
    }

    CliFixture.Result result = command.get();
    assertThat(result.status()).isZero();
    assertThat(result.out()).contains("slow (fixed, plain:2.0.0): correct");
    assertThat(result.err()).contains("key *****").doesNotContain("hunter22", "class,load");
    assertThat(cli.out.resolve("logs/slow/fixed-classes.tsv")).content().contains("\nRepro\tfile:");
  }

  @Test
  void rejectsAnUnknownSideAndAPortInUse() throws IOException {
    cli.writePlainCase("any", "return 1;", "");
    assertThat(cli.runOnCases("debug", "any", "--side", "fixd").err())
        .contains("did you mean `fixed`");
    try (ServerSocket boundSocket = startDebugCommand()) {
      CliFixture.Result result =
          cli.runOnCases("debug", "any", "--port", String.valueOf(boundSocket.getLocalPort()));
      assertThat(result.status()).isEqualTo(2);
      assertThat(result.err()).contains("cannot listen on 127.0.0.1:" + boundSocket.getLocalPort());
    }
  }

  private static ServerSocket startDebugCommand() throws IOException {
    return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  }

  private VirtualMachine attachTo(Supplier<CliFixture.Result> debug) {
    command = CompletableFuture.supplyAsync(debug, task -> new Thread(task).start());
    AttachingConnector connector =
        Bootstrap.virtualMachineManager().attachingConnectors().stream()
            .filter(candidate -> candidate.transport().name().equals("dt_socket"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> arguments = connector.defaultArguments();
    arguments.get("hostname").setValue("127.0.0.1");
    arguments.get("port").setValue(port);
    return await()
        .forever()
        .failFast(() -> assertThat(command.getNow(null)).isNull())
        .ignoreExceptionsInstanceOf(IOException.class)
        .until(() -> connector.attach(arguments), Objects::nonNull);
  }

  private static ThreadReference runTo(VirtualMachine worker, String type, String method)
      throws InterruptedException {
    ClassPrepareRequest loaded = worker.eventRequestManager().createClassPrepareRequest();
    loaded.addClassFilter(type);
    loaded.enable();
    while (true) {
      EventSet events = worker.eventQueue().remove();
      for (Event event : events) {
        if (event instanceof BreakpointEvent stop) {
          return stop.thread();
        }
        if (event instanceof ClassPrepareEvent prepared) {
          prepared
              .referenceType()
              .methodsByName(method)
              .forEach(
                  found ->
                      worker
                          .eventRequestManager()
                          .createBreakpointRequest(found.location())
                          .enable());
        }
      }
      events.resume();
    }
  }

  private static long readVariable(StackFrame frame, String variable) throws Exception {
    return ((LongValue) frame.getValue(frame.visibleVariableByName(variable))).value();
  }
}
