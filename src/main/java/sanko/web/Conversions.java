package sanko.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Locale;
import java.util.Objects;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import sanko.SankoException;
import sanko.document.Publication;
import sanko.format.CslJson;
import sanko.format.Format;
import sanko.format.ReferenceWriter;
import sanko.io.TextFiles;
import sanko.io.pdf.PdfFiles;

/** What Solr cannot convert: an uploaded file to a document, and CSL-JSON to BibTeX or RIS. */
final class Conversions extends Endpoint {
  @Override
  void answer(HttpServletRequest request, HttpServletResponse response) throws IOException {
    switch (action(request)) {
      case "document" -> {
        // The body first, or Jetty would take one that is sent as a form for parameters.
        byte[] file = body(request);
        send(response, read(file, Objects.requireNonNullElse(request.getParameter("name"), "")));
      }
      case "bibtex" -> export(json(request), Format.BIBTEX, response);
      case "ris" -> export(json(request), Format.RIS, response);
      default -> throw new Refusal(404, "the conversions are document, bibtex and ris");
    }
  }

  private static Publication read(byte[] file, String name) throws IOException {
    if (name.toLowerCase(Locale.ROOT).endsWith(".pdf")
        || new String(file, 0, Math.min(file.length, 5), ISO_8859_1).equals("%PDF-")) {
      return PdfFiles.read(name, file);
    }
    return Publication.of(name, TextFiles.read(new ByteArrayInputStream(file)));
  }

  private static void export(JsonNode items, Format format, HttpServletResponse response)
      throws IOException {
    if (!items.isArray()) {
      throw new SankoException("send an array of CSL-JSON items");
    }
    StringWriter text = new StringWriter();
    try (ReferenceWriter writer = format.open(text)) {
      for (JsonNode item : items) {
        writer.write(CslJson.fromJson(item.toString()));
      }
    }
    response.setContentType("text/plain;charset=utf-8");
    response.getWriter().write(text.toString());
  }
}
