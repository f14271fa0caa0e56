package sanko.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;
import sanko.format.SegmentsJson;
import sanko.parse.ReferenceParser;
import sanko.train.LabelledFiles;
import sanko.train.label.LabellingSession;
import sanko.train.label.LabellingSession.Settings;
import sanko.train.label.LabellingSession.Status;

/** The active-learning loop over HTTP. Every action answers with the session's whole state. */
final class LabellingEndpoint extends Endpoint {
  private record State(
      Status status,
      List<AccuracyCurve.Point> curve,
      @Nullable List<List<@Nullable String>> next,
      String folder,
      @Nullable String model) {}

  private final Path folder;
  private final ReferenceParser parser;
  private final AccuracyCurve curve;
  private @Nullable LabellingSession session;

  /** Leaves the folder alone until someone labels. */
  LabellingEndpoint(Path folder, ReferenceParser parser) {
    this.folder = folder.toAbsolutePath().normalize();
    this.parser = parser;
    curve = new AccuracyCurve(this.folder);
  }

  @Override
  void answer(HttpServletRequest request, HttpServletResponse response) throws IOException {
    if (action(request).equals("model.sanko")) {
      sendModel(response);
      return;
    }
    JsonNode body = json(request);
    switch (action(request)) {
      case "resume" -> {
        if (!Files.exists(folder.resolve("pool.txt"))) {
          send(response, Map.of("folder", folder.toString()));
          return;
        }
      }
      case "start" -> start(body.path("references"));
      case "save" -> session().save(LabelledFiles.reference(body));
      case "skip" -> session().skip(body.path("text").asText());
      case "retrain" -> curve.add(session().retrain());
      default -> throw new Refusal(404, "the actions are resume, start, save, skip and retrain");
    }
    send(response, state(session()));
  }

  /** Replaces the pool, and keeps the labels. */
  private synchronized void start(JsonNode references) throws IOException {
    List<String> pool = new ArrayList<>();
    references.forEach(reference -> pool.add(reference.asText()));
    pool.removeIf(String::isBlank);
    if (pool.isEmpty()) {
      throw new SankoException("found no references to label");
    }
    destroy();
    open(pool);
  }

  private synchronized LabellingSession session() throws IOException {
    return session != null ? session : open(List.of());
  }

  private LabellingSession open(List<String> pool) throws IOException {
    LabellingSession opened = LabellingSession.open(folder, pool, Settings.adapting(parser));
    session = opened;
    if (!pool.isEmpty()) {
      // Estimates on another pool cannot be compared with those to come.
      curve.clear();
    }
    curve.add(opened.status());
    return opened;
  }

  private State state(LabellingSession open) throws IOException {
    return new State(
        open.status(),
        curve.points(),
        open.next(1).stream()
            .map(next -> SegmentsJson.pairs(next.labelled()))
            .findAny()
            .orElse(null),
        folder.toString(),
        Files.exists(open.modelFile()) ? open.modelFile().toString() : null);
  }

  private synchronized void sendModel(HttpServletResponse response) throws IOException {
    if (session == null || !Files.exists(session.modelFile())) {
      throw new Refusal(404, "there is no model yet; label some references first");
    }
    response.setContentType("application/octet-stream");
    Files.copy(session.modelFile(), response.getOutputStream());
  }

  @Override
  public synchronized void destroy() {
    LabellingSession closing = session;
    session = null;
    try {
      if (closing != null) {
        closing.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
