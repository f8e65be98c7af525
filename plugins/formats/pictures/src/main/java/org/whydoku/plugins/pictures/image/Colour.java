package org.whydoku.plugins.pictures.image;

import java.util.List;

/** A colour, each part of which goes from 0 to 255. */
public record Colour(double red, double green, double blue) {

    public static Colour median(List<Colour> colours) {
        return new Colour(
                Statistics.median(colours.stream().mapToDouble(Colour::red).toArray()),
                Statistics.median(colours.stream().mapToDouble(Colour::green).toArray()),
                Statistics.median(colours.stream().mapToDouble(Colour::blue).toArray()));
    }

    /** Blue counts for more than it does to the eye, so that blue digits stand out on black. */
    static float brightness(int red, int green, int blue) {
        return 0.3f * red + 0.48f * green + 0.22f * blue;
    }

    public double brightness() {
        return brightness((int) red, (int) green, (int) blue);
    }

    public double lightness() {
        return (red + green + blue) / 3;
    }

    /** Returns how far it is from grey, and in which direction. */
    public Point tint() {
        return new Point(red - (green + blue) / 2, (green - blue) * Math.sqrt(0.75));
    }

    public double distance(Colour other) {
        return new Point(lightness() - other.lightness(), tint().distance(other.tint())).length();
    }

    public Colour mixedWith(Colour other) {
        return new Colour((red + other.red) / 2, (green + other.green) / 2, (blue + other.blue) / 2);
    }

    public int rgb() {
        return (int) Math.round(red) << 16 | (int) Math.round(green) << 8 | (int) Math.round(blue);
    }
}
