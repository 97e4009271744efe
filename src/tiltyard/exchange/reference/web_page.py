"""The page as one HTML file that asks for nothing else."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache, lru_cache
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from tiltyard.exchange import markdown
from tiltyard.exchange.products import Export, Request
from tiltyard.exchange.reference.contents import manual_of
from tiltyard.exchange.reference.manual import Manual

_WEB = Path(__file__).with_name("web")


def as_html(request: Request) -> Export:
    return Export(web_page(manual_of(request.pack)).encode())


def web_page(manual: Manual) -> str:
    style, script = (Markup((_WEB / name).read_text("utf-8")) for name in ("page.css", "page.js"))
    return _template().render(manual=manual, style=style, script=script)


@cache
def _template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(_WEB),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: (
            value if isinstance(value, Markup) else markdown.printable(str(value))
        ),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(prose=_prose, digest=_digest)
    return environment.get_template("page.html.jinja")


def _digest(source: str) -> Markup:
    """How a Content-Security-Policy names the one script or style sheet that may run."""
    return Markup(f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'")


@lru_cache(maxsize=128)  # the format's sections are the same for every game
def _prose(body: str, anchored: bool = False) -> Markup:
    """Markdown as HTML. Only our own headings are `anchored`, since a pack's may repeat."""
    parser = _parser()
    tokens = parser.parse(body)
    for token, words in pairwise(tokens):
        if anchored and token.type == "heading_open":
            token.attrSet("id", markdown.anchor(words.content))
    return Markup(parser.renderer.render(tokens, parser.options, {}))


@cache
def _parser() -> MarkdownIt:
    def only_breaks(_: object, tokens: Sequence[Token], at: int, *__: object) -> str:
        return "<br>" if tokens[at].content == "<br>" else str(escape(tokens[at].content))

    parser = MarkdownIt().enable("table").disable(["html_block", "image", "autolink"])
    parser.add_render_rule("html_inline", only_breaks)
    # A wide table scrolls by itself, and not with the page.
    parser.add_render_rule("table_open", lambda *_: '<div class="wide"><table>')
    parser.add_render_rule("table_close", lambda *_: "</table></div>")
    return parser
