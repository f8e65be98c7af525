package org.whydoku.api.scene;

/** One path, circle or text, with its paint and with what it stands for. */
public record Shape(Form form, Paint paint, Layer layer, Meaning meaning) {

    /** Returns the same shape at another place. */
    public Shape moved(double right, double down) {
        return new Shape(form.moved(right, down), paint, layer, meaning);
    }

    /** Returns the same shape with another paint. */
    public Shape with(Paint other) {
        return new Shape(form, other, layer, meaning);
    }

    /** Returns the same shape with another meaning. */
    public Shape with(Meaning other) {
        return new Shape(form, paint, layer, other);
    }
}
