package org.whydoku.engine.scene;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Form.Segment;

/** Collects a path. */
final class Pen {
    private final List<Segment> segments = new ArrayList<>();

    static Form.Path line(Point from, Point to) {
        return new Pen().move(from).line(to).path();
    }

    static Form.Path square(Point centre, double half) {
        return new Pen()
                .box(centre.x() - half, centre.y() - half, 2 * half, 2 * half)
                .path();
    }

    static Form.Path cross(Point centre, double reach) {
        return new Pen()
                .through(List.of(centre.moved(-reach, -reach), centre.moved(reach, reach)))
                .through(List.of(centre.moved(reach, -reach), centre.moved(-reach, reach)))
                .path();
    }

    Pen move(Point to) {
        return add('M', List.of(to));
    }

    Pen line(Point to) {
        return add('L', List.of(to));
    }

    Pen curve(Point control, Point to) {
        return add('Q', List.of(control, to));
    }

    /** Starts a new line through the points. */
    Pen through(List<Point> points) {
        move(points.get(0));
        points.subList(1, points.size()).forEach(this::line);
        return this;
    }

    Pen polygon(List<Point> corners) {
        return through(corners).add('Z', List.of());
    }

    Pen box(double left, double top, double width, double height) {
        Point corner = new Point(left, top);
        return polygon(List.of(corner, corner.moved(width, 0), corner.moved(width, height), corner.moved(0, height)));
    }

    Pen append(Form.Path other) {
        segments.addAll(other.segments());
        return this;
    }

    Form.Path path() {
        return new Form.Path(segments);
    }

    private Pen add(char verb, List<Point> points) {
        segments.add(new Segment(verb, points));
        return this;
    }
}
