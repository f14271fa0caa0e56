package sanko.train.data;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.ENTITY_REFERENCE;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import sanko.SankoException;
import sanko.parse.Label;
import sanko.parse.LabelledReference;

/** Reads GROBID's TEI, AnyStyle's XML and JATS. No DTD is read, so no entity is ever fetched. */
public final class XmlReferences {
  private XmlReferences() {}

  public static List<LabelledReference> read(Reader text, String fileName) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    List<LabelledReference> references = new ArrayList<>();
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(text);
      while (xml.hasNext()) {
        XmlDialect dialect =
            xml.next() == START_ELEMENT ? XmlDialect.ofRecord(xml.getLocalName()) : null;
        if (dialect != null) {
          references.add(located(xml, dialect, fileName));
        }
      }
    } catch (XMLStreamException e) {
      String cause =
          String.valueOf(e.getMessage())
              .replaceFirst("(?s).*Message: ", "")
              .lines()
              .findFirst()
              .orElse("");
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
      throw new SankoException(fileName + ", line " + line + ": broken XML: " + cause, e);
    }
    return references;
  }

  private static LabelledReference located(XMLStreamReader xml, XmlDialect dialect, String fileName)
      throws XMLStreamException {
    try {
      return record(xml, dialect);
    } catch (SankoException e) {
      throw new SankoException(
          fileName + ", line " + xml.getLocation().getLineNumber() + ": " + e.getMessage(), e);
    }
  }

  /** The outermost labelled element gives its label to all the text inside it. */
  private static LabelledReference record(XMLStreamReader xml, XmlDialect dialect)
      throws XMLStreamException {
    String publicationType = XmlDialect.attribute(xml, "publication-type");
    Pieces pieces = new Pieces();
    int fieldDepth = 0;
    for (int depth = 1, previous = START_ELEMENT; depth > 0; previous = xml.getEventType()) {
      switch (xml.next()) {
        case START_ELEMENT -> {
          depth++;
          String element = xml.getLocalName();
          pieces.append(
              element.equals("lb")
                  ? " "
                  : previous == END_ELEMENT ? dialect.separatorBefore(element) : "");
          Label label = pieces.isOpen() ? null : dialect.label(xml, publicationType, pieces);
          if (label != null) {
            pieces.open(label);
            fieldDepth = depth;
          }
        }
        case END_ELEMENT -> {
          if (depth-- == fieldDepth && pieces.isOpen()) {
            pieces.close();
          }
        }
        case CHARACTERS, CDATA -> pieces.append(xml.getText());
        case ENTITY_REFERENCE ->
            throw new SankoException(
                "the entity &"
                    + xml.getLocalName()
                    + "; needs a DTD, which Sanko does not read; write the character itself");
        default -> {}
      }
    }
    return pieces.build();
  }
}
