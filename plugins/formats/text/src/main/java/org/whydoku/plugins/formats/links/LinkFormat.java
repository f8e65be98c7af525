package org.whydoku.plugins.formats.links;

import java.io.IOException;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.TextFormat;
import org.whydoku.plugins.formats.common.Texts;

/** A link, or the string inside one, anywhere in a line. */
abstract class LinkFormat extends TextFormat {
    private final Site site;

    LinkFormat(String id, Site site, String description) {
        super(id, "txt", Priorities.LINK, description);
        this.site = site;
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        String line = Texts.line(input, 0);
        int start = site.find(line, 0);
        return start >= 0 && !Texts.isComment(line) && !LinkParser.isRemark(line, start);
    }

    @Override
    public Parser parser(Input input) throws IOException {
        return new LinkParser(input);
    }
}
