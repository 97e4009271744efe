"""A tooltip as lines of text."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from tiltyard.lab.tooltips.values import (
    Alteration,
    Answer,
    Change,
    Design,
    Figure,
    Grant,
    Option,
    Outcome,
    Rated,
    Tooltip,
)


def spoken(name: str) -> str:
    return name.replace("_", " ")


def text_of(tip: Tooltip) -> str:
    lines = list(lines_of(tip))
    if tip.next is not None:
        name, value = next(iter(tip.next.properties.items()))
        better = [f"  {line}" for line in lines_of(tip.next) if line not in lines]
        lines += [f"At {spoken(name)} {value}:", *better] if better else []
    facts = [tip.kind, *(f"{k} {value}" for k, value in tip.properties.items() if value)]
    return "\n".join([f"{spoken(tip.name).capitalize()} ({_listed(facts)})", *lines])


def lines_of(tip: Tooltip) -> Iterator[str]:
    """Without its heading, or what its `next` adds."""
    yield from _headed(Tags=tip.tags)
    yield from dict.fromkeys(_answer(hook, in_full=not tip.about) for hook in tip.hooks)
    yield from filter(None, [tip.about])
    yield from _headed(Does=() if tip.about else map(_outcome, tip.effects))
    yield from _headed(Costs=[f"{each.text} {pool}" for pool, each in tip.cost.items()])
    measures = {**tip.times, **({"range": tip.range} if tip.range else {})}
    if measures:
        yield _listed(f"{name} {each.text}" for name, each in measures.items()).capitalize()
    yield from _design(tip.design) if tip.design else ()
    yield from map(_change, tip.changes)
    yield from (_grant(each) for each in tip.grants if each.about or each.changes or each.where)
    offered = {option.ability for option in tip.offers}  # whose own lines show the patch
    for patch in tip.patches:
        if patch.ability not in offered and (changes := _alteration(patch)):
            yield f"Changes abilities ({spoken(patch.ability)}): {changes}"
    yield from map(_option, tip.offers)
    yield from _headed(Prevents=tip.prevents, Silences=tip.silences, Immune=tip.immune)
    yield from _headed(Slot=tip.slots, Sockets=tip.sockets, Blocks=tip.blocks)
    yield from _headed(Requires=tip.requires)


def lines_for_a_player(tip: Tooltip) -> list[str]:
    """With what it deals and heals. Where words tell of a thing, they stand in for its formula."""
    if not tip.about:
        return [*lines_of(tip)]
    plain = structs.replace(
        tip,
        hooks=[hook for hook in tip.hooks if hook.every_nth > 1 or hook.cooldown or hook.once],
        changes=_settled(tip.changes),
        grants=[
            structs.replace(grant, changes=_settled(grant.changes)) if grant.about else grant
            for grant in tip.grants
        ],
    )
    lines = [*lines_of(plain)]
    after = lines.index(tip.about) + 1
    amounts = {
        title: [text for each in tip.effects if each.verb == verb and (text := _amount(each))]
        for title, verb in (("Deals", "damage"), ("Heals", "heal"))
    }
    return [*lines[:after], *_headed(**amounts), *lines[after:]]


def _amount(outcome: Outcome) -> str | None:
    return outcome.amount.text if outcome.amount and outcome.amount.value else None


def _settled(changes: list[Change]) -> list[Change]:
    """Those that come to a figure outside a fight."""
    return [
        change
        for change in changes
        if all(each.value is not None for each in (change.add, change.scale) if each)
        and not (change.varies and _is_idle(change))
    ]


def _is_idle(change: Change) -> bool:
    adds, scales = change.add and change.add.value != 0, change.scale and change.scale.value != 1
    return not adds and not scales


def _design(design: Design) -> Iterator[str]:
    yield from _headed(Roles=[f"{role} {each.text}" for role, each in design.roles.items()])
    yield from map(_rated, design.stats)
    for whom, changes in design.tunes.items():
        yield f"Tunes {spoken(whom)}: {', '.join(map(_change, changes))}"
    yield from (f"{title}: {fact}" for title, fact in design.facts.items())
    if design.action:
        yield from ["Action:", *(f"  {line}" for line in lines_of(design.action))]


def _rated(stat: Rated) -> str:
    told = f"{spoken(stat.name).capitalize()} {stat.value.text}"
    terms = _listed(name + f"^{power}" * (power != 1) for name, power in stat.terms.items())
    return f"{told} ({stat.min.text} to {stat.max.text}, by {terms})" if terms else told


def _listed(words: Iterable[str]) -> str:
    return spoken(", ".join(words))


def _headed(**lists: Iterable[str]) -> Iterator[str]:
    return (f"{title}: {text}" for title, words in lists.items() if (text := _listed(words)))


def signed(figure: Figure) -> str:
    if figure.value is None:
        return f"+({figure.text})"
    return figure.text if figure.value < 0 else f"+{figure.text}"


def _change(change: Change) -> str:
    stat, sizes = spoken(change.stat), [signed(change.add)] if change.add else []
    if change.scale:
        scale = change.scale
        sizes.append(f"x({scale.text})" if scale.value is None else f"x{scale.text}")
    if change.varies and _is_idle(change):
        return f"{stat.capitalize()} varies"
    return f"{' and '.join(sizes)} {stat}"


def _outcome(outcome: Outcome) -> str:
    amount = outcome.amount.text if outcome.amount else ""
    time = f"({outcome.time.text})" if outcome.time else ""
    return " ".join(filter(None, [outcome.verb, outcome.subject, amount, time]))


def _ordinal(count: int) -> str:
    endings = {1: "st", 2: "nd", 3: "rd"}
    return f"{count}{'th' if 10 < count % 100 < 14 else endings.get(count % 10, 'th')}"


def _answer(hook: Answer, *, in_full: bool) -> str:
    """Its effects are spelt out only for an entry that has no words of its own for them."""
    limits = [
        *(f"if {condition}" for condition in hook.conditions),
        hook.every_nth > 1 and f"every {_ordinal(hook.every_nth)} time",
        hook.cooldown and f"at most once in {hook.cooldown.text}",
        hook.once and "once a fight",
        hook.per_action and f"up to {hook.per_action} an action",
    ]
    when = ", ".join(
        [f"When: {hook.event.removesuffix('.')}", *(limit for limit in limits if limit)]
    )
    adjusts = (f"{signed(each)} {name}" for name, each in hook.adjusts.items())
    does = _listed([*adjusts, *map(_outcome, hook.effects)])
    return f"{when}: {does}" if in_full and does else when


def _grant(grant: Grant) -> str:
    said = " ".join(filter(None, [grant.about, ", ".join(map(_change, grant.changes))]))
    status = spoken(grant.status)
    time = f" ({grant.time.text})" if grant.time and grant.time.value else ""
    return f"{grant.where or status.capitalize()}{time}: {said or status}"


def _alteration(patch: Alteration) -> str:
    changes = [
        *(f"{signed(each)} {name}" for name, each in patch.adds.items() if each.value),
        *(f"{name} {each.text}" for name, each in patch.sets.items()),
        *(f"becomes {tag}" for tag in patch.tags),
        *map(_outcome, patch.effects),
    ]
    return _listed(changes)


def _option(option: Option) -> str:
    lock = f" ({spoken(option.requires)})" if option.requires else ""
    name = f"[{spoken(option.key).upper()}] {spoken(option.ability).capitalize()}{lock}"
    return f"{name}: {option.about}" if option.about else name
