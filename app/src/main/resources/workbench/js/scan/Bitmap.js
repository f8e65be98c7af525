import { html, useLayoutEffect, useRef } from "/assets/vendor/preact.js";
import { drawOn } from "./pixels.js";

/** @param {{bitmap: ImageBitmap, label: string}} props */
export function Bitmap({ bitmap, label }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    if (canvas.current) {
      drawOn(canvas.current, bitmap);
    }
  }, [bitmap]);
  return html`<canvas ref=${canvas} role="img" aria-label=${label} />`;
}
