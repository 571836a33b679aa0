package casebook.execute.process;

import casebook.execute.RunDirectory;
import casebook.execute.WorkerChannel;
import casebook.execute.WorkerCommand;
import casebook.execute.WorkerLauncher;
import casebook.model.Installation;
import casebook.model.ProvisionException;
import casebook.model.WorkerKind;
import casebook.provision.Provisioner;
import casebook.provision.cache.Cache;
import casebook.provision.cache.ClassArchives;
import casebook.worker.internal.Request;
import casebook.worker.internal.Worker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Starts workers as child processes, with the user's permissions. */
public final class ProcessLauncher implements WorkerLauncher {
  @Override
  public Installation install(WorkerKind kind, Provisioner provisioner) throws ProvisionException {
    return provisioner.install(kind);
  }

  @Override
  public Path getClassDirectory(Provisioner provisioner) {
    return provisioner.getCache().resolve(Cache.Part.CLASSES);
  }

  @Override
  public RunDirectory mapDirectory(RunDirectory directory) {
    return directory;
  }

  @Override
  public WorkerChannel start(Launch launch) throws IOException {
    Path directory = launch.directory();
    Installation installation = launch.installation();
    Optional<Path> archive =
        launch
            .provisioner()
            .getClassArchives()
            .find(
                launch.kind().release(),
                installation,
                launch.runCount(),
                ClassArchives.createLocalWriter(installation));
    List<String> command =
        WorkerCommand.buildCommand(
            launch.kind().release(),
            installation,
            WorkerCommand.buildFlags(
                launch.kind(),
                ClassArchives.buildFlags(installation, archive, launch.getClassListFile())),
            WorkerCommand.getWorkerClassPath(),
            directory);
    command.addAll(
        List.of(Worker.class.getName(), directory.toString(), launch.scratch().toString()));
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    builder.environment().keySet().retainAll(Set.of("PATH"));
    builder.environment().putAll(WorkerCommand.buildEnvironment(launch.kind(), directory));
    return new ProcessChannel(
        builder.redirectErrorStream(true).redirectOutput(launch.getLogFile().toFile()).start(),
        directory);
  }

  private record ProcessChannel(Process process, Path directory) implements WorkerChannel {
    @Override
    public String sendRequest(Request request, RunDirectory runDirectory, boolean returnTmp)
        throws IOException {
      WorkerChannel.write(request, directory.resolve(Request.FILE));
      return "";
    }
  }
}
