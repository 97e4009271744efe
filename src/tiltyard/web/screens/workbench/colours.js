// Cutting a line into pieces to colour, as [text, kind]. Each line is taken alone, which keeps it quick.

const OPERATORS = new Set(["and", "or", "not", "if", "else", "for", "in", "true", "false", "null"]);
const PROSE = /^(\s*(?:- +)?)(about|name|label|text|says)(: +)([^"'{[].*?)(\s#.*)?$/;
const PIECE = new RegExp([
  /(?<comment>(?<!\S)#.*)/,
  /(?<key>[\p{L}\d_][\p{L}\d_.-]*(?=:(?:\s|$)))/,
  /(?<quoted>(?<![\p{L}\d])(?:"(?:[^"\\]|\\.)*"|'[^']*'))/,
  /(?<number>\d+(?:\.\d+)?(?:%|ms|s|min)?(?![\p{L}\d_]))/,
  /(?<anchor>(?<!\S)[&*]\p{L}[\p{L}\d_-]*)/,
  /(?<word>[\p{L}\d_]+(?:-\p{L}[\p{L}\d_]*)*)/,
  /(?<sign>[^\s\p{L}\d_])/,
  /\s+/,
].map((part) => part.source).join("|"), "gu");
const LONGEST_COLOURED = 2000;

export function yamlPieces(line, names) {
  if (line.length > LONGEST_COLOURED) return [[line, ""]];
  const prose = PROSE.exec(line);
  if (prose) return [[prose[1], "sign"], [prose[2], "key"], [prose[3], "sign"], [prose[4], "quoted"], [prose[5] ?? "", "comment"]];
  return [...line.matchAll(PIECE)].flatMap(({ 0: text, index, groups }) => {
    const kind = Object.keys(groups).find((each) => groups[each]) ?? "";
    if (kind === "key") return [[text, index === 0 ? "section" : "key"]];
    if (kind === "word") return [[text, kindOf(text, line[index + text.length], names)]];
    const isAFormula = kind === "quoted" && /\w\(|[*<>=]/.test(text);
    return isAFormula ? [[text[0], "sign"], ...yamlPieces(text.slice(1, -1), names), [text[0], "sign"]] : [[text, kind]];
  });
}

function kindOf(word, next, names) {
  if (OPERATORS.has(word)) return "operator";
  if (next === "(") return "function";
  return names.has(word) ? "name" : "";
}

export function csvPieces(line, names, index) {
  const kind = (cell) => {
    if (/^[,;\t|]$/.test(cell)) return "sign";
    if (index === 0) return "section";
    return /^[-\d.% ]+m?s?$/.test(cell) ? "number" : names.has(cell) ? "name" : "";
  };
  return (line.match(/"[^"]*"?|[,;\t|]|[^,;\t|"]+/g) ?? []).map((cell) => [cell, kind(cell)]);
}
