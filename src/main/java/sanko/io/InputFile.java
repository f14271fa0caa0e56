package sanko.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import sanko.SankoException;
import sanko.document.Publication;
import sanko.io.pdf.PdfFiles;

/**
 * One file among the inputs.
 *
 * @param root the argument that it was found under
 */
record InputFile(Path root, Path path) {
  private static final int MAX_DOCUMENT_BYTES = 1 << 30;
  private static final int HEAD_BYTES = 64;

  String id() {
    return isStandardInput() ? "-" : path.toAbsolutePath().normalize().toString();
  }

  long bytes() {
    return isStandardInput() ? 0 : path.toFile().length();
  }

  /** Cuts the file into items. One that holds a single document is left for a worker to read. */
  void split(Sidecars sidecars, Consumer<Item> items) {
    FileKind kind = FileKind.of(path);
    if (kind == FileKind.PDF || kind == FileKind.TEXT) {
      items.accept(new Item(id(), bytes(), () -> sidecars.describe(root, path, document(kind))));
      return;
    }
    if (kind.isBibliography()) {
      records(sidecars, items);
      return;
    }
    InputStream opened;
    try {
      opened = TextFiles.bytes(path);
    } catch (IOException e) {
      items.accept(Item.failed(id(), message(e)));
      return;
    }
    try (InputStream in = new BufferedInputStream(opened)) {
      FileKind content = kind == FileKind.UNKNOWN ? sniff(in) : kind;
      if (content == FileKind.JSON_LINES) {
        lines(TextFiles.open(in), items);
      } else {
        byte[] bytes = in.readNBytes(MAX_DOCUMENT_BYTES);
        items.accept(new Item(id(), bytes.length, () -> document(content, bytes)));
      }
    } catch (IOException e) {
      items.accept(Item.failed(id(), message(e)));
    }
  }

  private static FileKind sniff(InputStream in) throws IOException {
    in.mark(HEAD_BYTES);
    String head = new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
    in.reset();
    String ascii = head.replaceAll("[^!-~]", "");
    if (ascii.startsWith("%PDF-")) {
      return FileKind.PDF;
    }
    return ascii.startsWith("{\"") || ascii.startsWith("[{\"")
        ? FileKind.JSON_LINES
        : FileKind.TEXT;
  }

  private void records(Sidecars sidecars, Consumer<Item> items) {
    Sidecar sidecar;
    try {
      sidecar = sidecars.get(path);
    } catch (UncheckedIOException e) {
      items.accept(Item.failed(id(), message(e)));
      return;
    }
    sidecar.problems().forEach(problem -> items.accept(Item.failed(id(), path + ": " + problem)));
    List<Publication> records = sidecar.unused();
    long share = bytes() / Math.max(1, records.size());
    records.forEach(record -> items.accept(new Item(record.id(), share, () -> record)));
  }

  private void lines(BufferedReader reader, Consumer<Item> items) throws IOException {
    try {
      JsonLines.split(
          path,
          reader,
          (line, number) ->
              items.accept(
                  new Item(
                      id() + ":" + number,
                      line.length() + 1L,
                      () -> JsonLines.convert(path, number, line, JsonRecords::read))));
    } catch (SankoException brokenArray) {
      items.accept(Item.failed(id(), String.valueOf(brokenArray.getMessage())));
    }
  }

  private Publication document(FileKind kind) {
    try (InputStream in = TextFiles.bytes(path)) {
      return document(kind, in.readNBytes(MAX_DOCUMENT_BYTES));
    } catch (IOException e) {
      throw new SankoException(message(e), e);
    }
  }

  private Publication document(FileKind kind, byte[] bytes) {
    try {
      if (bytes.length == MAX_DOCUMENT_BYTES) {
        throw new SankoException("a document must be under 1 GB");
      }
      return kind == FileKind.PDF
          ? PdfFiles.read(id(), bytes)
          : Publication.of(id(), TextFiles.read(new ByteArrayInputStream(bytes)));
    } catch (SankoException | IOException e) {
      throw new SankoException(message(e), e);
    }
  }

  private String message(Exception thrown) {
    Throwable fault = thrown instanceof UncheckedIOException ? thrown.getCause() : thrown;
    String cause = thrown.getMessage();
    if (fault instanceof AccessDeniedException) {
      cause = "permission denied";
    } else if (fault instanceof NoSuchFileException) {
      cause = "no such file";
    }
    return TextFiles.name(path) + ": " + cause;
  }

  private boolean isStandardInput() {
    return path.equals(TextFiles.STANDARD_INPUT);
  }
}
