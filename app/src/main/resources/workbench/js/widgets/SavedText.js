import { html, useLayoutEffect, useRef, useState } from "/assets/vendor/preact.js";
import { withText } from "./hooks.js";

const PAUSE_MS = 400;

/**
 * A text field that saves when the user pauses or leaves it. Give it a `key` for each thing that it edits.
 *
 * @param {{label: string, placeholder?: string, value: string, limit: number, lines?: number, onSave: (text: string) => unknown}} props
 */
export function SavedText({ label, placeholder, value, limit, lines, onSave }) {
  const [text, setText] = useState(value);
  const pending = useRef(/** @type {{timer: number, text: string} | null} */ (null));
  const [editing, setEditing] = useState(false);
  const flush = () => {
    if (pending.current) {
      clearTimeout(pending.current.timer);
      onSave(pending.current.text);
      pending.current = null;
    }
  };
  useLayoutEffect(() => flush, []);
  useLayoutEffect(() => {
    if (!editing) {
      setText(value);
    }
  }, [value]);
  const onInput = withText((typed) => {
    clearTimeout(pending.current?.timer);
    pending.current = { timer: setTimeout(flush, PAUSE_MS), text: typed };
    setText(typed);
  });
  const onBlur = () => {
    flush();
    setEditing(false);
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = ({ key, target }) => {
    if (target instanceof HTMLElement && (key === "Escape" || (key === "Enter" && !lines))) {
      target.blur();
    }
  };
  return html`<${lines ? "textarea" : "input"} aria-label=${label} placeholder=${placeholder} rows=${lines} maxlength=${limit}
    value=${text} onInput=${onInput} onFocus=${() => setEditing(true)} onBlur=${onBlur} onKeyDown=${onKeyDown} />`;
}
