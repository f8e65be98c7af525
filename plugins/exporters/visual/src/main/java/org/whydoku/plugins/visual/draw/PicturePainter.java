package org.whydoku.plugins.visual.draw;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Geometry;

/** Draws the host's description of a step: shading, then the bands of groups, then the marks. */
public final class PicturePainter {
    private static final int ARROW = 0x39415a;
    private static final double OUTLINE_INSET = 5;

    private final Slots slots;
    private final Geometry geometry;

    PicturePainter(Slots slots) {
        this.slots = slots;
        geometry = slots.geometry;
    }

    public void shade(Canvas canvas, Picture picture) {
        picture.houses()
                .forEach((house, tone) -> canvas.fill(area(geometry.house(house).cells()), Palette.of(tone), 0.13));
        picture.cells().forEach((cell, tone) -> canvas.fill(slots.box(cell, 0), Palette.of(tone), 0.22));
    }

    public void mark(Canvas canvas, Picture picture) {
        for (int[] cells : picture.outlines()) {
            canvas.stroke(outline(cells), Palette.of(picture.cells().getOrDefault(cells[0], "role2")), 3, false);
        }
        picture.candidates().forEach((candidate, tone) -> disc(canvas, candidate, tone));
        for (int candidate : picture.placements()) {
            disc(canvas, candidate, Palette.PLACED);
        }
        for (Picture.Arrow arrow : picture.arrows()) {
            arrow(canvas, arrow);
        }
        for (int candidate : picture.eliminations()) {
            disc(canvas, candidate, Palette.REMOVED);
            Point2D at = slots.centre(candidate);
            double reach = slots.radius * 0.85;
            Shape strike =
                    new Line2D.Double(at.getX() - reach, at.getY() + reach, at.getX() + reach, at.getY() - reach);
            canvas.stroke(strike, Palette.STRIKE, slots.radius / 6, false);
        }
    }

    Shape area(int[] cells) {
        Area area = new Area();
        for (int cell : cells) {
            area.add(new Area(slots.box(cell, 0)));
        }
        return area;
    }

    /** Joins the inset boxes of cells that touch. */
    private Shape outline(int[] cells) {
        Area area = new Area();
        for (int cell : cells) {
            for (int other : cells) {
                int distance = Math.abs(geometry.row(cell) - geometry.row(other))
                        + Math.abs(geometry.column(cell) - geometry.column(other));
                if (distance <= 1) {
                    area.add(new Area(slots.box(cell, OUTLINE_INSET).createUnion(slots.box(other, OUTLINE_INSET))));
                }
            }
        }
        return area;
    }

    /** Lays a band behind the candidates of each node that has several. */
    public void band(Canvas canvas, Picture picture) {
        Set<List<Integer>> groups = new LinkedHashSet<>();
        for (Picture.Arrow arrow : picture.arrows()) {
            groups.add(IntStream.of(arrow.from()).sorted().boxed().toList());
            groups.add(IntStream.of(arrow.to()).sorted().boxed().toList());
        }
        groups.removeIf(group -> group.size() < 2);
        for (List<Integer> group : groups) {
            Path2D band = new Path2D.Double();
            for (int index = 1; index < group.size(); index++) {
                band.append(
                        new Line2D.Double(slots.centre(group.get(index - 1)), slots.centre(group.get(index))), true);
            }
            canvas.stroke(band, 0x9aa1b1, 2 * slots.radius + 6, false);
            canvas.stroke(band, 0xf4f5f8, 2 * slots.radius + 2.5, false);
        }
    }

    private void disc(Canvas canvas, int candidate, String tone) {
        Point2D at = slots.centre(candidate);
        double radius = slots.radius - 0.5;
        Shape disc = new Ellipse2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
        canvas.fill(disc, Palette.tint(Palette.of(tone)), 1);
        canvas.stroke(disc, Palette.of(tone), slots.radius / 9, false);
    }

    /** Bends the arrow, so that it passes beside the candidates that lie on its straight line. */
    private void arrow(Canvas canvas, Picture.Arrow arrow) {
        Line2D line = shortestLine(arrow);
        double length = line.getP1().distance(line.getP2());
        if (length == 0) {
            return;
        }
        double radius = slots.radius;
        double bend = (length < 3.5 * radius ? 2.6 * radius : Math.min(14 + length * 0.06, 44)) / length;
        Point2D control = new Point2D.Double(
                (line.getX1() + line.getX2()) / 2 + (line.getY2() - line.getY1()) * bend,
                (line.getY1() + line.getY2()) / 2 - (line.getX2() - line.getX1()) * bend);
        Point2D start = toward(line.getP1(), control, radius);
        Point2D tip = toward(line.getP2(), control, radius);
        Point2D neck = toward(line.getP2(), control, radius * 1.8);
        QuadCurve2D shaft = new QuadCurve2D.Double();
        shaft.setCurve(start, control, neck);
        canvas.stroke(shaft, ARROW, radius / 5.5, !arrow.isStrong());
        double acrossX = (tip.getY() - neck.getY()) * 0.45;
        double acrossY = (neck.getX() - tip.getX()) * 0.45;
        Path2D head = new Path2D.Double();
        head.moveTo(tip.getX(), tip.getY());
        head.lineTo(neck.getX() + acrossX, neck.getY() + acrossY);
        head.lineTo(neck.getX() - acrossX, neck.getY() - acrossY);
        head.closePath();
        canvas.fill(head, ARROW, 1);
    }

    private Line2D shortestLine(Picture.Arrow arrow) {
        Line2D shortest = new Line2D.Double();
        double least = Double.MAX_VALUE;
        for (Point2D tail : Arrays.stream(arrow.from()).mapToObj(slots::centre).toList()) {
            for (int head : arrow.to()) {
                double distance = tail.distance(slots.centre(head));
                if (distance > 0 && distance < least) {
                    least = distance;
                    shortest.setLine(tail, slots.centre(head));
                }
            }
        }
        return shortest;
    }

    private static Point2D toward(Point2D from, Point2D to, double length) {
        double share = length / from.distance(to);
        return new Point2D.Double(
                from.getX() + (to.getX() - from.getX()) * share, from.getY() + (to.getY() - from.getY()) * share);
    }
}
