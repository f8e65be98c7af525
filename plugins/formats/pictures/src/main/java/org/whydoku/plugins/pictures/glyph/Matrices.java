package org.whydoku.plugins.pictures.glyph;

/** Matrix arithmetic on rows of floats, written so that the compiler vectorises it. */
public final class Matrices {
    // Columns are taken in stretches that stay in the processor's cache.
    private static final int STRETCH = 512;

    private Matrices() {}

    /** Returns the product. It is quickest when the right matrix has long rows and the left one many zeros. */
    public static float[][] product(float[][] left, float[][] right) {
        int columns = right[0].length;
        float[][] product = new float[left.length][columns];
        int[] used = new int[right.length];
        for (int from = 0; from < columns; from += STRETCH) {
            int to = Math.min(columns, from + STRETCH);
            for (int row = 0; row < left.length; row++) {
                float[] factors = left[row];
                int count = 0;
                for (int index = 0; index < factors.length; index++) {
                    used[count] = index;
                    count += factors[index] != 0 ? 1 : 0;
                }
                int done = 0;
                for (; done + 4 <= count; done += 4) {
                    addFour(product[row], factors, right, used, done, from, to);
                }
                for (; done < count; done++) {
                    add(product[row], factors[used[done]], right[used[done]], from, to);
                }
            }
        }
        return product;
    }

    public static float[][] transposed(float[][] matrix) {
        float[][] transposed = new float[matrix[0].length][matrix.length];
        for (int from = 0; from < matrix.length; from += 16) {
            int to = Math.min(matrix.length, from + 16);
            for (int column = 0; column < transposed.length; column++) {
                float[] target = transposed[column];
                for (int row = from; row < to; row++) {
                    target[row] = matrix[row][column];
                }
            }
        }
        return transposed;
    }

    private static void addFour(float[] sum, float[] factors, float[][] rows, int[] used, int first, int from, int to) {
        float a = factors[used[first]];
        float b = factors[used[first + 1]];
        float c = factors[used[first + 2]];
        float d = factors[used[first + 3]];
        float[] rowA = rows[used[first]];
        float[] rowB = rows[used[first + 1]];
        float[] rowC = rows[used[first + 2]];
        float[] rowD = rows[used[first + 3]];
        for (int column = from; column < to; column++) {
            sum[column] += a * rowA[column] + b * rowB[column] + (c * rowC[column] + d * rowD[column]);
        }
    }

    private static void add(float[] sum, float factor, float[] row, int from, int to) {
        for (int column = from; column < to; column++) {
            sum[column] += factor * row[column];
        }
    }
}
