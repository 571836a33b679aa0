package casebook.worker.udaf;

import casebook.worker.udaf.Program.Phase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A user's aggregate, called as its engine would call it.
 *
 * @param <B> a buffer
 * @param <P> a partial, as {@code merge} gets it
 */
public interface AggregateAdapter<B, P> {
  Declaration getDeclaration();

  /** Creates the instance that one task of a job would use. */
  Task<B, P> startTask(Phase phase, List<Column> columns, boolean reuse) throws Exception;

  Value readState(B buffer) throws Exception;

  Value readPartialState(P partial) throws Exception;

  /** One instance of the aggregate. */
  interface Task<B, P> {
    B newBuffer() throws Exception;

    default void reset(B buffer) throws Exception {
      throw new UnsupportedOperationException("this engine never resets a buffer");
    }

    void iterate(B buffer, @Nullable Object[] row) throws Exception;

    byte[] write(B buffer) throws Exception;

    /** Reads into the given object if there is one, and else into a new one. */
    P read(byte[] bytes, @Nullable P into) throws Exception;

    void merge(B buffer, P partial) throws Exception;

    Value finish(B buffer) throws Exception;
  }
}
