"""The page as a whole."""

from tiltyard.exchange import markdown
from tiltyard.exchange.products import Export, Request
from tiltyard.exchange.reference.format_part import format_sections
from tiltyard.exchange.reference.game_part import game_sections
from tiltyard.packs.pack import Pack

_PREFACE = (
    "Written by `tiltyard export` from the pack and the engine's own definitions. "
    "To change it, edit the pack and export again."
)


def as_markdown(request: Request) -> Export:
    return Export(reference_page(request.pack).encode())


def reference_page(pack: Pack) -> str:
    parts = {"The game": game_sections(pack), "The format": format_sections()}
    contents = (
        f"- **{part}:** {', '.join(markdown.link(title, title) for title in sections)}"
        for part, sections in parts.items()
    )
    bodies = (
        markdown.section(2, part, *(markdown.section(3, *each) for each in sections.items()))
        for part, sections in parts.items()
    )
    # Not `pack.title`: without a name, that is however the caller spelt the path.
    name = markdown.text(pack.game.name or "")
    title = f"{name}: mechanics reference" if name else "Mechanics reference"
    about = markdown.text(pack.game.about or "")
    return markdown.section(1, title, about, _PREFACE, "\n".join(contents), *bodies) + "\n"
