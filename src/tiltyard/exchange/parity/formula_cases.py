"""Cases for one stat or one run of a pipeline, cut from the working of a real fight."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import floor

from msgspec import to_builtins

from tiltyard.engine.working import Note
from tiltyard.errors import InputError, suggest
from tiltyard.exchange.parity.luck_cases import Plain
from tiltyard.lab.stat_working import StatWorking
from tiltyard.play.events import Draw
from tiltyard.play.fight import Fight

PIPED = ("damage", "heal")


class Probe:
    """Goes forward through a fight, and keeps the working of only the steps asked about."""

    _explained: int | None

    def __init__(self, fight: Fight) -> None:
        self._rewind(fight)

    def stats(self, step: int, unit: str) -> Iterator[Plain]:
        """A fighter's stats before a step is played, but for those that are plain numbers."""
        working = self._working(step, unit)
        for stat in working.worked_out:
            case = self._stat(working, step, unit, stat)
            if sum(1 + len(term["reads"]) for term in _terms(case["steps"])) > 1:
                yield case

    def stat(self, step: int, unit: str, stat: str) -> Plain:
        working = self._working(step, unit)
        if stat not in working.worked_out:
            raise InputError(f"unknown stat `{stat}`; {suggest(stat, working.worked_out)}")
        return self._stat(working, step, unit, stat)

    def pipeline(self, step: int, number: int) -> Plain | None:
        """None unless that event is in that step, and a pipeline gave its amount."""
        if self._explained != step:
            self._go_to(step).run(step + 1)
            self._explained = step
        log = self.fight.world.journal.events
        if number >= len(log) or log[number].step != step or log[number].kind.name not in PIPED:
            return None
        event = log[number]
        notes = event.working.root.notes
        name, start, end = self._find_steps(event.kind.name, notes)
        amount = next((note for note in reversed(notes[:start]) if note.label == "amount"), None)
        if amount is None:
            return None
        steps, draws = notes[start:end], event.working.draws
        last_draw = len(draws) - _draws_in(notes[end:])
        own_draws = draws[last_draw - _draws_in(steps) : last_draw]
        scale = self.fight.stage.rules.health_scale
        result = floor(Fraction(_value([amount, *steps][-1])) * scale)
        return {
            **self._place("pipeline", step),
            "event": number,
            "pipeline": name,
            "source": str(event.source_name),
            "target": str(event.target_name),
            "subject": str(event.subject.name),
            "amount": _value(amount),
            "draws": [
                to_builtins(Draw(str(d.stream), d.number, d.roll, d.sides, d.needed))
                for d in own_draws
            ],
            "steps": [_step(note) for note in steps],
            "result": str(Fraction(max(result, 0), scale)),
        }

    def _find_steps(self, kind: str, notes: Sequence[Note]) -> tuple[str, int, int]:
        """The longest of the pack's pipelines that the notes hold, and where they hold it."""
        game, found = self.fight.pack.game, (kind, len(notes), len(notes))
        written = [(str(note.label), note.text) for note in notes]
        for name, steps in [(kind, getattr(game, kind)), *sorted(game.pipelines.items())]:
            wanted = [(str(label), str(text)) for label, text in steps.items()]
            for start in range(len(notes)):
                end = start + len(wanted)
                if end - start > found[2] - found[1] and written[start:end] == wanted:
                    found = (str(name), start, end)
        return found

    def _stat(self, working: StatWorking, step: int, unit: str, stat: str) -> Plain:
        note = working.note(stat)
        steps = [_step(each) for each in note.notes]
        named = {"unit": unit, "stat": stat}
        return {**self._place("stat", step), **named, "steps": steps, "value": _value(note)}

    def _place(self, sort: str, step: int) -> Plain:
        return {"type": sort, **setting_of(self.fight), "step": step}

    def _working(self, step: int, unit: str) -> StatWorking:
        fight = self._go_to(step)
        return StatWorking(fight, fight.world.units[fight.index_of(unit)])

    def _go_to(self, step: int) -> Fight:
        if step < self.fight.now or (self.fight.over and step == self.fight.now):
            self._rewind(self.fight)
        self.fight.world.journal.explaining = False
        self.fight.run(step)
        self.fight.world.journal.explaining = True
        return self.fight

    def _rewind(self, fight: Fight) -> None:
        self.fight = fight.again(explain=True)
        self._explained = None


def setting_of(fight: Fight) -> Plain:
    return {"scenario": str(fight.scenario), "seed": str(fight.seed), "index": fight.index}


def fighters_of(fight: Fight) -> list[Plain]:
    """As they stand before the first step."""
    fighters = []
    for fighter in fight.stage.fighters:
        view = fight.unit(fighter.name)
        known = {"name": view.name, "identity": fighter.identity, "unit": fighter.kind_name}
        state = ("side", "hp", "stats", "attributes", "pools", "slot", "position")
        filled = {key: value for key in state if (value := getattr(view, key))}
        fighters.append(to_builtins(known | filled, enc_hook=str, order="sorted"))
    return fighters


def _terms(steps: list[Plain]) -> list[Plain]:
    return [step for step in steps if step["name"] not in ("min", "max")]


def _step(note: Note) -> Plain:
    reads = {str(inner.label): _value(inner) for inner in _inside(note) if not inner.is_a_draw}
    return {"name": str(note.label), "formula": note.text, "reads": reads, "value": _value(note)}


def _value(note: Note) -> str:
    """A whole number or a fraction or, for an attribute, its word."""
    return str(note.verdict if note.value is None else Fraction(*note.value))


def _inside(note: Note) -> Iterator[Note]:
    for inner in note.notes:
        yield from _inside(inner)
        yield inner


def _draws_in(notes: Sequence[Note]) -> int:
    return sum(inner.is_a_draw for note in notes for inner in (note, *_inside(note)))
