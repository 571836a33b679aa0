package casebook.execute;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.execute.process.ProcessLauncher;
import casebook.io.AtomicFiles;
import casebook.load.CaseRepository;
import casebook.model.FailureKind;
import casebook.model.Host;
import casebook.model.Observation;
import casebook.model.ProgressListener;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Script;
import casebook.model.Task;
import casebook.provision.Provisioner;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sends tasks to a real worker, and checks the replies and the failure kinds. */
class TaskProtocolTest {
  private static Release release;
  private static Provisioner provisioner;
  private static RunExecutor executor;

  @BeforeAll
  static void startExecutor(@TempDir Path directory) throws IOException {
    AtomicFiles.write(directory.resolve("fixtures/engines/tasks.yaml"), "driver: tasks");
    AtomicFiles.write(
        directory.resolve("fixtures/drivers/tasks/TaskDriver.java"),
        """
        import casebook.worker.*;
        import java.util.*;
        public class TaskDriver implements Driver {
          public Session open(Context context) throws Exception {
            if (context.conf().containsKey("unusable")) {
              throw new casebook.worker.internal.ClusterUnusableException("wrong release");
            }
            ArrayList<Object> calls = new ArrayList<>();
            return new Session() {
              public Object execute(String statement) {
                return calls.add(statement);
              }
              public Object executeTask(java.io.Serializable request) throws Exception {
                switch (request.toString()) {
                  case "rows": return new Object[][] {{"cell"}};
                  case "forbidden": calls.add(new Date()); return calls;
                  case "exit": System.exit(7); return null;
                  case "memory": throw new OutOfMemoryError("Java heap space");
                  case "write": throw new Session.WriteRefusedException("refused");
                  case "large":
                    return Collections.nCopies(Table.MAX_ROWS + 1, Arrays.asList(1));
                  case "block": new java.util.concurrent.CountDownLatch(1).await(); return null;
                  default: calls.add(request); return calls;
                }
              }
            };
          }
        }""");
    release = new CaseRepository(directory, directory).getFixtures().parseRelease("tasks:1");
    provisioner = new Provisioner(new Host(directory, Map.of()), true, ProgressListener.NONE);
    executor =
        new RunExecutor(
            provisioner,
            new ProcessLauncher(),
            1,
            directory.resolve("logs"),
            ProgressListener.NONE);
  }

  @AfterAll
  static void stopExecutor() throws IOException {
    executor.close();
    provisioner.close();
  }

  @Test
  void returnsTheTypedReply() {
    assertThat(observe(createRun(42L))).isEqualTo(createReply(42L));
  }

  @Test
  void runsEveryStatementBeforeTheTask() {
    RunSpec run = createRun(1);
    Script script = new Script("a.sql", "a; b", List.of("a", "b"));
    assertThat(observe(run.withSide(run.side().withScript(script))))
        .isEqualTo(createReply("a", "b", 1));
  }

  @Test
  void passesTheRequestToAJavaScript() {
    RunSpec run = createRun(20);
    Script script =
        new Script(
            "Repro.java",
            """
            public class Repro {
              Object observe(Integer request) {
                return new java.util.ArrayList<>(java.util.Arrays.asList(request + 1));
              }
            }""",
            List.of());
    assertThat(observe(run.withSide(run.side().withScript(script)))).isEqualTo(createReply(21));
  }

  @Test
  void collectsAResultOfAnotherTypeAsRows() {
    assertThat(observe(createRun("rows")))
        .isInstanceOfSatisfying(
            Observation.Rows.class,
            rows -> assertThat(rows.rows()).containsExactly(List.of("cell")));
  }

  @Test
  void rejectsAReplyWithAClassOutsideTheAllowList() {
    assertThat(observe(createRun("forbidden")))
        .isInstanceOfSatisfying(
            Observation.NotRun.class,
            failure -> {
              assertThat(failure.kind()).isEqualTo(FailureKind.IO_ERROR);
              assertThat(failure.reason()).contains("REJECTED");
            });
  }

  @ParameterizedTest
  @CsvSource({
    "exit, WORKER_EXIT",
    "memory, OUT_OF_MEMORY",
    "write, WRITE_REFUSED",
    "large, RESULT_TOO_LARGE"
  })
  void reportsTheFailureKind(String request, FailureKind expectedKind) {
    assertThat(observe(createRun(request)))
        .matches(observation -> observation.isFailure(expectedKind));
  }

  @Test
  void reportsATimeout() {
    RunSpec run = createRun("block");
    RunSpec limitedRun =
        run.withSide(
            run.side().withJvm(run.side().jvm().with(List.of(), false, Duration.ofSeconds(1))));
    assertThat(observe(limitedRun))
        .isEqualTo(new Observation.NotRun(FailureKind.TIMEOUT, "timed out after 1 s"));
  }

  @Test
  void reportsAnUnusableCluster() {
    RunSpec run = createRun(1);
    assertThat(observe(run.withSide(run.side().withConf(Map.of("unusable", "true")))))
        .isEqualTo(new Observation.NotRun(FailureKind.CLUSTER_UNUSABLE, "wrong release"));
  }

  private static RunSpec createRun(Serializable request) {
    return RunSpec.ofTask("test", release, Map.of(), new Task(request, ArrayList.class));
  }

  private static Observation createReply(Object... elements) {
    return new Observation.Reply(new ArrayList<>(List.of(elements)));
  }

  private static Observation observe(RunSpec run) {
    return executor.execute(List.of(run), WorkerReuse.KEPT_WARM).get(0).observation();
  }
}
