"""The last part of the page: every word of the format. It is the same for every game."""

from functools import cache

from tiltyard.engine.reasons import REASONS
from tiltyard.engine.vocabulary import EVENT_KINDS, TRIGGERS
from tiltyard.exchange.flow import written
from tiltyard.exchange.markdown import blocks, code, codes, section, table
from tiltyard.exchange.reference.examples import Word
from tiltyard.exchange.reference.glossary import Topic, event_meanings, formula_topics
from tiltyard.exchange.reference.keys import KINDS_OF_VALUE, example, record_sections, verb_table
from tiltyard.exchange.reference.listings import cell
from tiltyard.packs.format.effects import Selector, Trigger
from tiltyard.packs.linking.selectors import BUILT_IN

_LEVEL = 4
_HOW_TO_READ = (
    "Each example is cut from a small pack that loads. It shows the keys that lead to the word "
    "from the top of a file, and its names are that pack's, not this game's. "
    "`name → formula` is a mapping of names to formulas. Wherever a list is expected, a single "
    "item will do. Inside `{ }` or `[ ]`, quote a formula that holds a comma."
)


@cache
def format_sections() -> dict[str, str]:
    """By title."""
    return {
        "Values": blocks(_HOW_TO_READ, table(("Kind", "Is"), KINDS_OF_VALUE.values())),
        "Keys": record_sections(_LEVEL),
        "Effect verbs": verb_table(),
        "Built-in selectors": _selectors(),
        "Built-in triggers": _triggers(),
        "Formula words": blocks(*(_topic(*each) for each in formula_topics().items())),
        "Events": _events(),
        "Reasons": _reasons(),
    }


def _selectors() -> str:
    rows = (
        (code(name), cell(written(selector)), example(Word(Selector, "like", name)))
        for name, selector in BUILT_IN.items()
    )
    return table(("Selector", "Short for", "Example"), rows)


def _triggers() -> str:
    rows = (
        (code(name), each.meaning, "yes" * each.derived, example(Word(Trigger, "trigger", name)))
        for name, each in sorted(TRIGGERS.items())
    )
    return blocks(
        "Here, *it* is the hook's carrier. A derived trigger also answers what other hooks cause.",
        table(("Trigger", "When", "Derived", "Example"), rows),
    )


def _topic(title: str, topic: Topic) -> str:
    rows = ((code(word), meaning, code(use)) for word, (meaning, use) in topic.words.items())
    return section(_LEVEL, title, topic.about, table(("Word", "Meaning", "Example"), rows))


def _events() -> str:
    rows = (
        (
            code(name),
            event_meanings()[name],
            codes(word for word, trigger in TRIGGERS.items() if trigger.bit & kind.triggers),
        )
        for name, kind in sorted(EVENT_KINDS.items())
    )
    return blocks(
        "What a fight's journal holds. A pack does not write these.",
        table(("Event", "Meaning", "Sets off"), rows),
    )


def _reasons() -> str:
    return blocks(
        "Why something was refused, or why a fight ended. A pack does not write these.",
        table(("Reason", "Meaning"), ((code(k), each.meaning) for k, each in REASONS.items())),
    )
