// Pictures in the browser. They are drawn on canvases, so the page needs no leave to load images from elsewhere.

const SIGNATURE =
  /^(\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|BM....\0{4}|%PDF-|II\*\0|MM\0\*|\0\0..ftyp(he|m[is]f|avi))/s;
const LONGEST_SIDE = 2400;

/** @param {Blob} file */
export async function isPicture(file) {
  const head = await file
    .slice(0, 16)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return SIGNATURE.test(String.fromCharCode(...new Uint8Array(head)));
}

/**
 * @param {Blob} file
 * @returns {Promise<ImageBitmap | null>} null if this browser cannot show it
 */
export function bitmapOf(file) {
  return createImageBitmap(file).catch(() => null);
}

/** @param {string} dataUrl in base 64 */
export function fileOf(dataUrl) {
  return new Blob([Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(",") + 1)), (byte) => byte.charCodeAt(0))]);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageBitmap} bitmap
 */
export function drawOn(canvas, bitmap) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.imageSmoothingQuality = "high";
    pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  }
}

/**
 * Returns a file of just what the user sees: turned as the browser turns it, and no larger than the host takes.
 *
 * @param {ImageBitmap} bitmap
 * @returns {Promise<Blob | null>}
 */
export function fileAsSeen(bitmap) {
  const canvas = document.createElement("canvas");
  drawOn(canvas, bitmap);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}
