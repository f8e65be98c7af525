package org.whydoku.plugins.formats.documents;

import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;

/** Reads XML as the tree that JSON would have: attributes and children are members, and repeated children a list. */
final class XmlTree {
    /** The key of an element's text where it has attributes too. */
    static final String TEXT = "content";

    private final XMLStreamReader xml;
    private final Runnable beforeEachPart;
    private int elements;

    XmlTree(Reader text, Runnable beforeEachPart) throws XMLStreamException {
        xml = open(text);
        this.beforeEachPart = beforeEachPart;
    }

    /** Opens a parser that reads no DTD, and so no entity and no other file. */
    static XMLStreamReader open(Reader text) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        return factory.createXMLStreamReader(text);
    }

    /** Returns a parser's complaint without its place, which the caller knows better. */
    static String cause(XMLStreamException fault) {
        String message = String.valueOf(fault.getMessage());
        int start = message.indexOf("Message: ");
        return Texts.oneLine(start < 0 ? message : message.substring(start + "Message: ".length()));
    }

    /** Returns an object whose one member is the root element, and reads no further than that element's end. */
    Json document() throws XMLStreamException {
        while (xml.next() != XMLStreamConstants.START_ELEMENT) {
            beforeEachPart.run();
        }
        String name = xml.getLocalName();
        return Json.object(0, Map.of(name, element(1)));
    }

    static void checkDepth(int depth) {
        if (depth > Json.DEEPEST) {
            throw new InvalidPuzzleException("the XML is nested deeper than the limit of " + Json.DEEPEST);
        }
    }

    private Json element(int depth) throws XMLStreamException {
        checkDepth(depth);

        if (++elements > Json.MOST_VALUES) {
            throw new InvalidPuzzleException("the XML has more than the limit of " + Json.MOST_VALUES + " elements");
        }
        int line = xml.getLocation().getLineNumber() - 1;
        Map<String, Json> members = new LinkedHashMap<>();
        for (int index = 0; index < xml.getAttributeCount(); index++) {
            members.put(xml.getAttributeLocalName(index), Json.scalar(line, xml.getAttributeValue(index)));
        }
        Map<String, List<Json>> children = new LinkedHashMap<>();
        StringBuilder text = new StringBuilder();
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            beforeEachPart.run();
            if (event == XMLStreamConstants.START_ELEMENT) {
                children.computeIfAbsent(xml.getLocalName(), name -> new ArrayList<>())
                        .add(element(depth + 1));
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(xml.getText());
            }
        }
        children.forEach((name, all) -> members.put(name, all.size() == 1 ? all.get(0) : Json.array(line, all)));
        if (members.isEmpty()) {
            return Json.scalar(line, text.toString());
        }
        if (!text.toString().isBlank()) {
            members.put(TEXT, Json.scalar(line, text.toString()));
        }
        return Json.object(line, members);
    }
}
