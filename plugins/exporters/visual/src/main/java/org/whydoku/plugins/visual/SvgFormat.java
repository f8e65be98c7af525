package org.whydoku.plugins.visual;

import java.io.IOException;
import org.pf4j.Extension;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.plugins.visual.image.Images;
import org.whydoku.plugins.visual.image.OneImage;

/** A position for a document. */
@Extension
public final class SvgFormat extends DrawnFormat {
    public SvgFormat() {
        super("svg", "image/svg+xml", "One position as a vector image");
    }

    @Override
    public Printer printer(Output output) throws IOException {
        return new OneImage(output, Images::writeSvg);
    }
}
