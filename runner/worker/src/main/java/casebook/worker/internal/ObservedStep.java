package casebook.worker.internal;

import casebook.worker.Context;
import casebook.worker.Session;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a script whose result is observed: the last statement, the task or {@code observe}.
 */
interface ObservedStep {
  @Nullable Object run() throws Throwable;

  /** Applies the settings and runs all that comes before the last step. */
  static ObservedStep runSetUp(Request request, Context context, Session session) throws Throwable {
    session.configure();
    if (request.scriptClass != null) {
      List<Object> arguments = new ArrayList<>(session.arguments());
      arguments.add(context);
      if (request.task != null) {
        arguments.add(request.task);
      }
      JavaScriptClass script =
          new JavaScriptClass(context.classLoader().loadClass(request.scriptClass), arguments);
      script.setUp();
      return script::observe;
    }
    Serializable task = request.task;
    int setUpCount = request.statements.size() - (task == null ? 1 : 0);
    for (String statement : request.statements.subList(0, setUpCount)) {
      session.collect(session.execute(statement));
    }
    if (task != null) {
      return () -> session.executeTask(task);
    }
    return () -> session.execute(request.statements.get(setUpCount));
  }
}
