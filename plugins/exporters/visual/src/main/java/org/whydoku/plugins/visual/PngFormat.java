package org.whydoku.plugins.visual;

import java.io.IOException;
import org.pf4j.Extension;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.plugins.visual.image.Images;
import org.whydoku.plugins.visual.image.OneImage;

/** A position for a chat or a forum. */
@Extension
public final class PngFormat extends DrawnFormat {
    public PngFormat() {
        super("png", "image/png", "One position as a picture");
    }

    @Override
    public Printer printer(Output output) throws IOException {
        return new OneImage(output, Images::writePng);
    }
}
