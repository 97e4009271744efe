// Cells as spreadsheets put them on the clipboard: tabs between them, and quotes round any that hold one.

const CELL = /(?:"((?:[^"]|"")*)"(?=[\t\n])|([^\t\n]*))([\t\n])/g;

export function cellsOf(text) {
  const rows = [[]];
  for (const [, quoted, plain, ending] of text.replace(/\r\n?/g, "\n").replace(/\n?$/, "\n").matchAll(CELL)) {
    rows.at(-1).push(plain ?? quoted.replaceAll('""', '"'));
    if (ending === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

const quoted = (cell) => (/^"|[\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

export const textOf = (rows) => rows.map((cells) => cells.map(quoted).join("\t")).join("\n");
