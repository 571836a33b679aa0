package casebook.worker.internal;

import casebook.worker.Context;
import casebook.worker.Driver;
import casebook.worker.Session;
import casebook.worker.Table;
import casebook.worker.internal.Response.Cause;
import casebook.worker.internal.Response.Stage;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Executes requests, one at a time, on this JVM's engine. */
final class RequestHandler {
  private final SourceCompiler compiler = new SourceCompiler();
  private @Nullable Driver driver;

  Response handle(Request request) throws IOException {
    JvmState initialState = new JvmState();
    Stage stage = Stage.START;
    Session session = null;
    Table table = null;
    Serializable reply = null;
    Map<String, Table> writtenTables = Collections.emptyMap();
    List<Cause> causes = new ArrayList<>();
    List<String> caseClasses = Collections.emptyList();
    boolean reusable = true;
    try {
      Driver engine = getDriver(request.driver);
      ClassLoader loader = engine.getClass().getClassLoader();
      if (!request.sources.files.isEmpty()) {
        stage = Stage.SET_UP;
        loader = compiler.load(request.sources, loader);
        caseClasses = SourceCompiler.listClassNames(request.sources);
      }
      stage = Stage.START;
      Thread.currentThread().setContextClassLoader(loader);
      Context context = new Context(request, loader);
      session = engine.open(context);
      stage = Stage.SET_UP;
      ObservedStep observedStep = ObservedStep.runSetUp(request, context, session);
      stage = Stage.OBSERVE;
      Object result = observedStep.run();
      if (request.replyType != null && request.replyType.isInstance(result)) {
        reply = (Serializable) result;
      } else {
        Table rows = session.collect(result);
        if (context.isUserScript() && request.scriptClass == null) {
          writtenTables = session.collectWrittenTables();
        }
        table = rows;
      }
    } catch (Throwable thrown) {
      causes = Cause.getCauseChain(thrown);
      // A class whose initialiser failed stays broken for the life of the JVM.
      reusable =
          stage != Stage.START
              && causes.stream()
                  .noneMatch(
                      cause ->
                          cause.className.matches(
                              "java\\.lang\\.(OutOfMemory|ExceptionInInitializer|NoClassDefFound)Error"));
    }
    reusable &= closeSession(session) && !JvmState.isRunning(caseClasses);
    initialState.restore();
    return new Response(stage, table, reply, writtenTables, causes, reusable);
  }

  private static boolean closeSession(@Nullable Session session) {
    try {
      if (session != null) {
        session.close();
      }
      return true;
    } catch (Throwable thrown) {
      Worker.log("the session did not close: " + thrown);
      return false;
    }
  }

  private Driver getDriver(Sources sources)
      throws IOException, CompilationException, ReflectiveOperationException {
    if (driver != null) {
      return driver;
    }
    ClassLoader loader = compiler.load(sources, RequestHandler.class.getClassLoader());
    compiler.extendClassPath(sources);
    for (String name : SourceCompiler.listClassNames(sources)) {
      if (name.endsWith("Driver") && Driver.class.isAssignableFrom(loader.loadClass(name))) {
        driver = loader.loadClass(name).asSubclass(Driver.class).getConstructor().newInstance();
        return driver;
      }
    }
    throw new ClassNotFoundException(
        "none of "
            + sources.files.keySet()
            + " is named *Driver and implements "
            + Driver.class.getName());
  }
}
