package casebook.worker.udaf;

import casebook.worker.Context;
import casebook.worker.Driver;
import casebook.worker.Session;
import casebook.worker.internal.Response.Cause;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A driver that executes a {@link Job} as its task, and replies with a {@link JobResult}. */
public abstract class UdafDriver implements Driver {
  // Both are kept for the worker's life: Spark binds generated code to the classes it first saw.
  private @Nullable ClassLoader loader;
  private @Nullable AggregateAdapter<?, ?> aggregate;

  /**
   * Throws {@link UnsupportedAggregateException} if the class is none of this engine's aggregates.
   */
  protected abstract AggregateAdapter<?, ?> adapt(Class<?> type) throws Exception;

  @Override
  public final Session open(Context context) {
    return new Session() {
      @Override
      public JobResult executeTask(Serializable request) throws Exception {
        return executeJob((Job) request, context);
      }
    };
  }

  private JobResult executeJob(Job job, Context context) throws Exception {
    try {
      AggregateAdapter<?, ?> loadedAdapter = loadAdapter(job, context);
      List<Execution> executions = new ArrayList<>();
      for (Program program : job.programs) {
        executions.add(new ProgramInterpreter<>(loadedAdapter, job, program).run());
      }
      return new JobResult(loadedAdapter.getDeclaration(), executions, null);
    } catch (UnsupportedAggregateException e) {
      return createUnsupportedResult(String.valueOf(e.getMessage()));
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      List<Cause> causes = Cause.getCauseChain(e);
      Cause root = causes.get(causes.size() - 1);
      return createUnsupportedResult(
          "setting it up throws " + root.className + ": " + root.message);
    } catch (NoClassDefFoundError | ClassNotFoundException | TypeNotPresentException e) {
      return createUnsupportedResult("a class is missing (" + e + "); add it to --classpath");
    } catch (UnsupportedClassVersionError e) {
      return createUnsupportedResult(
          "it was compiled for a newer Java than this release runs on, which is "
              + System.getProperty("java.specification.version")
              + "; compile it for that one, or name a newer release with --on");
    } catch (LinkageError e) {
      return createUnsupportedResult(
          "it does not fit this release (" + e + "); name its own with --on");
    }
  }

  private static JobResult createUnsupportedResult(String reason) {
    return new JobResult(null, Collections.emptyList(), reason);
  }

  private AggregateAdapter<?, ?> loadAdapter(Job job, Context context) throws Exception {
    if (loader == null) {
      URL[] entries = new URL[job.classPath.size()];
      for (int index = 0; index < entries.length; index++) {
        entries[index] = Paths.get(job.classPath.get(index)).toUri().toURL();
      }
      loader = new URLClassLoader(entries, context.classLoader());
    }
    Thread.currentThread().setContextClassLoader(loader);
    if (aggregate == null) {
      aggregate = adapt(loader.loadClass(job.className));
    }
    return aggregate;
  }
}
