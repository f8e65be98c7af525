package org.whydoku.plugins.pictures.file;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;

/** Tells the pages of a TIFF file from the small previews that scanners and cameras add. */
final class TiffPages {
    private TiffPages() {}

    /** Returns the index of each page among the file's images. */
    static List<Integer> of(byte[] content) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("TIFF").next();
        try (ByteArrayImageInputStream in = new ByteArrayImageInputStream(content)) {
            reader.setInput(in);
            int images = reader.getNumImages(true);
            Pages.checkCount(FileKind.TIFF, images);
            List<Integer> pages = new ArrayList<>();
            for (int index = 0; images > 1 && index < images; index++) {
                TIFFField type = TIFFDirectory.createFromMetadata(reader.getImageMetadata(index))
                        .getTIFFField(BaselineTIFFTagSet.TAG_NEW_SUBFILE_TYPE);
                if (type == null || (type.getAsInt(0) & BaselineTIFFTagSet.NEW_SUBFILE_TYPE_REDUCED_RESOLUTION) == 0) {
                    pages.add(index);
                }
            }
            return pages.isEmpty() ? List.of(0) : pages;
        } finally {
            reader.dispose();
        }
    }
}
