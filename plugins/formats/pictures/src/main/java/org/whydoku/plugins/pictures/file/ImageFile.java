package org.whydoku.plugins.pictures.file;

import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import org.whydoku.api.grid.InvalidPuzzleException;

/** A picture, or the pages of a TIFF file. The orientation tag is not read, since the digits say which way is up. */
final class ImageFile implements Pages {
    private static final long MOST_PIXELS = 120_000_000;
    // A WebP file is decoded whole, whatever is asked for.
    private static final long MOST_WEBP_PIXELS = 17_000_000;
    private static final long MOST_PIXELS_DECODED = 17_000_000;
    private static final int LEAST_SIDE = 40;

    private final FileKind kind;
    private final byte[] content;

    private final List<Integer> pages;
    private boolean animated;

    ImageFile(FileKind kind, byte[] content) {
        this.kind = kind;
        this.content = content;
        try {
            pages = kind == FileKind.TIFF ? TiffPages.of(content) : List.of(0);
        } catch (InvalidPuzzleException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            throw damaged();
        }
    }

    @Override
    public int count() {
        return pages.size();
    }

    @Override
    public boolean isAnimated() {
        return animated;
    }

    @Override
    public BufferedImage image(int page) {
        if (kind == FileKind.HEIC || kind == FileKind.AVIF) {
            throw new InvalidPuzzleException(kind + " pictures cannot be read; save or share this one as JPEG or PNG,"
                    + " or take a screenshot of it");
        }
        try {
            return kind == FileKind.WEBP ? webp() : byJava(pages.get(page));
        } catch (InvalidPuzzleException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            throw damaged();
        }
    }

    private BufferedImage webp() throws IOException {
        if (ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN).getInt(4) > content.length - 8) {
            throw damaged();
        }
        return decode(new WebPImageReaderSpi().createReaderInstance(null), 0, MOST_WEBP_PIXELS);
    }

    private BufferedImage byJava(int index) throws IOException {
        try {
            return decode(ImageIO.getImageReadersByFormatName(kind.name()).next(), index, MOST_PIXELS);
        } catch (IOException e) {
            if (kind != FileKind.JPEG) {
                throw e;
            }
            // Java's reader is the quicker, but stops at CMYK and at odd colour profiles.
            JPEGImageReaderSpi lenient = new JPEGImageReaderSpi();
            lenient.onRegistration(IIORegistry.getDefaultInstance(), ImageReader.class);
            return decode(lenient.createReaderInstance(null), index, MOST_PIXELS);
        }
    }

    private BufferedImage decode(ImageReader reader, int index, long mostPixels) throws IOException {
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning.toLowerCase(Locale.ROOT)));
        try (ByteArrayImageInputStream in = new ByteArrayImageInputStream(content)) {
            reader.setInput(in, false, true);
            int step = stepFor(reader.getWidth(index), reader.getHeight(index), mostPixels);
            ImageReadParam wanted = reader.getDefaultReadParam();
            wanted.setSourceSubsampling(step, step, 0, 0);
            BufferedImage image = reader.read(index, wanted);
            if (warnings.stream().anyMatch(warning -> warning.contains("premature") || warning.contains("truncated"))) {
                throw damaged();
            }
            animated = hasFurtherFrames(reader);
            return image;
        } finally {
            reader.dispose();
        }
    }

    private boolean hasFurtherFrames(ImageReader reader) {
        if (kind == FileKind.PNG) {
            // Java's reader knows no animation, whose chunk stands before the pixels.
            String head = new String(content, 0, Math.min(content.length, 1 << 16), StandardCharsets.ISO_8859_1);
            int control = head.indexOf("\0\0\0\bacTL");
            return control >= 0 && head.lastIndexOf("IDAT", control) < 0;
        }
        try {
            return (kind == FileKind.GIF || kind == FileKind.WEBP) && reader.getNumImages(true) > 1;
        } catch (IOException damagedAfterTheFirst) {
            return false;
        }
    }

    /** Returns every how manyth pixel to decode. */
    private int stepFor(int width, int height, long mostPixels) {
        long pixels = (long) width * height;
        String size = "the picture has " + width + " by " + height + " pixels, ";
        if (pixels > mostPixels) {
            throw new InvalidPuzzleException(size + "more than the limit of " + mostPixels / 1_000_000
                    + " megapixels for " + kind + "; crop it to the grid, or scale it down");
        }
        if (Math.min(width, height) < LEAST_SIDE) {
            throw new InvalidPuzzleException(size + "too few to show a grid; use a larger one");
        }
        return (int) Math.ceil(Math.sqrt((double) pixels / MOST_PIXELS_DECODED));
    }

    private InvalidPuzzleException damaged() {
        return new InvalidPuzzleException("this " + kind + " file is cut off or damaged; save or send it again");
    }
}
