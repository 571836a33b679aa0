package casebook.execute;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.execute.process.ProcessLauncher;
import casebook.io.AtomicFiles;
import casebook.load.CaseRepository;
import casebook.model.Host;
import casebook.model.JvmOptions;
import casebook.model.Observation;
import casebook.model.ProgressListener;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Script;
import casebook.model.Side;
import casebook.provision.Provisioner;
import casebook.worker.Cells;
import casebook.worker.internal.Directories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

/** Any text sent to a real worker is returned unchanged, to the run that sent it. */
class WorkerProtocolTest {
  private Path directory;
  private Release echo;
  private Provisioner provisioner;
  private RunExecutor executor;

  @BeforeProperty
  void startExecutor() throws IOException {
    directory = Files.createTempDirectory("protocol");
    AtomicFiles.write(directory.resolve("fixtures/engines/echo.yaml"), "driver: echo");
    AtomicFiles.write(
        directory.resolve("fixtures/drivers/echo/EchoDriver.java"),
        """
        import casebook.worker.*;
        import casebook.worker.internal.*;
        public class EchoDriver implements Driver {
          public Session open(Context context) {
            return new Session() {
              public Object execute(String text) {
                System.out.print(text);
                if (context.conf().containsKey("throw")) throw new IllegalStateException(text);
                return new Object[][] {{text, null, context.conf().get("value")}};
              }
            };
          }
        }""");
    echo = new CaseRepository(directory, directory).getFixtures().parseRelease("echo:1");
    provisioner = new Provisioner(new Host(directory, Map.of()), true, ProgressListener.NONE);
    executor =
        new RunExecutor(
            provisioner,
            new ProcessLauncher(),
            1,
            directory.resolve("logs"),
            ProgressListener.NONE);
  }

  @AfterProperty
  void stopExecutor() throws IOException {
    executor.close();
    provisioner.close();
    Directories.delete(directory);
  }

  @Property(seed = "7", tries = 100)
  void roundTripsAnyText(@ForAll String text, @ForAll String value, @ForAll boolean throwing) {
    Side side =
        new Side(
            "side",
            Side.Role.FAILING,
            echo,
            new Script("a.sql", text, List.of(text)),
            Map.of(),
            Map.of(throwing ? "throw" : "value", value),
            null,
            List.of(),
            JvmOptions.DEFAULT,
            null);
    Observation observation =
        executor
            .execute(List.of(new RunSpec("echoed", side)), WorkerReuse.KEPT_WARM)
            .get(0)
            .observation();
    if (throwing) {
      assertThat(((Observation.Thrown) observation).getRootCause().message()).isEqualTo(text);
    } else {
      assertThat(((Observation.Rows) observation).rows())
          .containsExactly(Arrays.asList(Cells.text(text), null, Cells.text(value)));
    }
  }
}
