package org.whydoku.api.scene;

import java.util.List;

/** The geometry of a {@link Shape}. No later version adds a form. */
public sealed interface Form {

    /** Returns the same form at another place. */
    Form moved(double right, double down);

    /** A point. */
    record Point(double x, double y) {
        /** Returns the distance to another point. */
        public double distance(Point other) {
            return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
        }

        /** Returns the point that lies this share of the way to another. */
        public Point toward(Point other, double share) {
            return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
        }

        /** Returns the point at an offset from this one. */
        public Point moved(double right, double down) {
            return new Point(x + right, y + down);
        }
    }

    /**
     * A piece of a path, named as in SVG.
     *
     * @param verb {@code M} moves and {@code L} draws to a point, {@code Q} curves by a control point to a second one,
     *     and {@code Z} closes
     */
    record Segment(char verb, List<Point> points) {
        /** Keeps a copy of the points. */
        public Segment {
            points = List.copyOf(points);
        }
    }

    /** Lines and curves. They are filled by the non-zero rule. */
    record Path(List<Segment> segments) implements Form {
        /** Keeps a copy of the segments. */
        public Path {
            segments = List.copyOf(segments);
        }

        @Override
        public Path moved(double right, double down) {
            return new Path(segments.stream()
                    .map(segment -> new Segment(
                            segment.verb(),
                            segment.points().stream()
                                    .map(point -> point.moved(right, down))
                                    .toList()))
                    .toList());
        }

        /** Returns the path as SVG's attribute {@code d} takes it, to a tenth of a unit. */
        public String data() {
            StringBuilder data = new StringBuilder();
            for (Segment segment : segments) {
                data.append(segment.verb());
                String gap = "";
                for (Point point : segment.points()) {
                    data.append(gap)
                            .append(SvgElement.number(point.x()))
                            .append(' ')
                            .append(SvgElement.number(point.y()));
                    gap = " ";
                }
            }
            return data.toString();
        }
    }

    /** A circle. */
    record Circle(double x, double y, double radius) implements Form {
        @Override
        public Circle moved(double right, double down) {
            return new Circle(x + right, y + down, radius);
        }
    }

    /** One line of plain text in a sans-serif font, centred on x and standing on the baseline y. It must be escaped. */
    record Text(String text, double x, double y, double size, boolean bold) implements Form {
        @Override
        public Text moved(double right, double down) {
            return new Text(text, x + right, y + down, size, bold);
        }
    }
}
