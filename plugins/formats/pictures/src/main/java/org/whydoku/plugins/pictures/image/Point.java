package org.whydoku.plugins.pictures.image;

/** A place in a picture, or the way from one to another. */
public record Point(double x, double y) {

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    public Point towards(Point other, double share) {
        return new Point(x + share * (other.x - x), y + share * (other.y - y));
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    public double distance(Point other) {
        return minus(other).length();
    }

    /** Returns the area of the parallelogram, which is positive if the other points clockwise of this. */
    public double cross(Point other) {
        return x * other.y - y * other.x;
    }
}
