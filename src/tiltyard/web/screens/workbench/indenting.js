// The keys that YAML needs: Tab, Shift+Tab, Enter and Ctrl+/. Escape lets the next Tab leave the editor.

const STEP = "  ";

export function indentWithKeys(editor) {
  let leaving = false;
  editor.area.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.isComposing || event.key === "Shift" || editor.area.readOnly) return;
    const action = leaving && event.key === "Tab" ? null : actionOf(event);
    leaving = event.key === "Escape";
    if (!action) return;
    event.preventDefault();
    action(editor);
  });
  editor.area.addEventListener("blur", () => (leaving = false));
}

function actionOf({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return key === "/" && !altKey ? comment : null;
  return { Tab: shiftKey ? outdent : indent, Enter: newLine }[key];
}

function indent(editor) {
  const { selectionStart: start, selectionEnd: end } = editor.area;
  if (start === end) editor.replace(start, end, STEP);
  else changeLines(editor, (lines) => lines.map((line) => line && STEP + line));
}

const outdent = (editor) => changeLines(editor, (lines) => lines.map((line) => line.replace(/^ {1,2}/, "")));

const comment = (editor) =>
  changeLines(editor, (lines) => {
    const all = lines.every((line) => /^\s*(#|$)/.test(line));
    return lines.map((line) => (all ? line.replace(/# ?/, "") : line.replace(/^( *)(?=\S)/, "$1# ")));
  });

function changeLines(editor, change) {
  const { selectionStart: start, selectionEnd: end } = editor.area;
  const first = editor.rowOf(start);
  const lines = editor.lines.slice(first, editor.rowOf(Math.max(start, end - 1)) + 1);
  const [from, before, after] = [editor.startOf(first), lines.join("\n"), change(lines).join("\n")];
  if (after === before) return;
  editor.replace(from, from + before.length, after);
  const caret = Math.max(from, start + after.length - before.length);
  editor.area.setSelectionRange(...(start === end ? [caret, caret] : [from, from + after.length]));
}

/** Level with the line above, or a step in after a key that has no value yet. */
function newLine(editor) {
  const { selectionStart: start, selectionEnd: end } = editor.area;
  const before = editor.text.slice(editor.startOf(editor.rowOf(start)), start);
  const opens = /^[^#]*(:|: [|>]-?|[[{])\s*$/.test(before);
  const margin = before.match(opens ? /^ *(- +)?/ : /^ */)[0].length;
  editor.replace(start, end, `\n${" ".repeat(margin)}${opens ? STEP : ""}`);
}
