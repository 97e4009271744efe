"""The YAML parser's complaints, said so that a designer can act on them."""

import yaml

NO_COMMAS = "write decimals with a point, and no commas between thousands"
_FIXES = {
    "cannot start any token": "indent with spaces, and quote a value that starts with a symbol",
    "mapping values are not allowed": "check the indentation, or quote a value that holds `: `",
    "did not find expected": "check the indentation and the brackets above this point",
    "could not find expected ':'": "write `key: value`, with a space after the colon",
    "unexpected end of stream": "close the quote",
    "unknown escape": "use single quotes, or `/` in place of `\\`",
    "alphabetic or numeric character": "quote a value that starts with `*` or `&`",
}
_HARD_TO_SEE = {
    b"\t": "this line has a tab; use spaces",
    "\N{NO-BREAK SPACE}".encode(): "this line has a no-break space; use plain spaces",
    b"```": "remove the ``` lines that came with the pasted text",
}
_NOTICED_LATE = ("while scanning a simple key", "while scanning a quoted scalar")


def explain(error: yaml.MarkedYAMLError, source: bytes) -> tuple[yaml.Mark | None, str, str]:
    """Where the mistake is, its cause and a fix."""
    cause, start = str(error.problem), error.context_mark
    mark = start if error.context in _NOTICED_LATE else error.problem_mark
    fix = next((fix for sign, fix in _FIXES.items() if sign in cause), "")
    if start and "flow" in str(error.context) and "expected ','" in cause:
        fix = f"add a comma, or close the bracket that opens on line {start.line + 1}"
    lines = source.splitlines()
    # The parser often trips on the line after the one at fault.
    for number in (mark.line, mark.line - 1) if mark else ():
        line = lines[number] if 0 <= number < len(lines) else b""
        for sign, advice in _HARD_TO_SEE.items():
            if sign in line:
                return mark, f"not YAML: {cause}", advice.replace("this line", f"line {number + 1}")
    return mark, f"not YAML: {cause}", fix
