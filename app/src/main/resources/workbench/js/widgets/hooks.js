import { useLayoutEffect, useRef } from "/assets/vendor/preact.js";

/**
 * Listens on the document for as long as the component is shown.
 *
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {(event: DocumentEventMap[Type]) => void} listener
 */
export function useDocumentEvent(type, listener) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const ended = new AbortController();
    document.addEventListener(type, (event) => latest.current(event), { signal: ended.signal });
    return () => ended.abort();
  }, [type]);
}

/**
 * Returns a ref for a scrolling list that keeps its current item in view.
 *
 * @param {unknown} current changes when another item is current
 * @param {boolean} [onScreen] whether the panel and the page scroll too
 */
export function useCurrentInView(current, onScreen = false) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const item = list.current?.querySelector("[aria-current=true]")?.getBoundingClientRect();
    const frame = list.current?.getBoundingClientRect();
    if (list.current && item && frame && (item.top < frame.top || item.bottom > frame.bottom)) {
      list.current.scrollTop += item.top - frame.top - Math.max(frame.height - item.height, 0) / 2;
    }
    if (onScreen) {
      list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
    }
  }, [current]);
  return list;
}

/**
 * Makes an input's event handler out of a function of its text.
 *
 * @param {(text: string) => unknown} use
 */
export function withText(use) {
  return (/** @type {Event} */ event) => use(/** @type {HTMLInputElement} */ (event.target).value);
}
