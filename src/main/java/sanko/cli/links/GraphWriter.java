package sanko.cli.links;

import java.io.IOException;

/** Writes works as they come. A writer that is never finished leaves its output visibly cut. */
public interface GraphWriter extends RemoteGraph.WorkReader {
  default void finish() throws IOException {}
}
