"""Writing the open game's files: all or none, never over someone else's change, and undoably."""

from contextlib import suppress

from tiltyard.errors import InputError, PackError
from tiltyard.lab.rewriting import Rewrite
from tiltyard.studio.opened import Studio
from tiltyard.studio.workbench.bench import Bench, bench_of
from tiltyard.studio.workbench.history import NamedTexts, Step, Way
from tiltyard.studio.workbench.reading import Reading


class ClashError(InputError):
    """A file has been changed outside since its draft began."""


def save_drafts(studio: Studio) -> list[str]:
    """Returns the names of the files written."""
    bench = bench_of(studio)
    if not bench.drafts.held:
        return []
    _refuse_harm(bench, _drafted(bench))
    with studio.lock:  # or a look at the status would load a fresh copy, only for it to be edited
        studio.make_own()
        bench = bench_of(studio)
        texts = _drafted(bench)
        _save(studio, bench, Step(f"the save of {', '.join(texts)}", texts))
    return list(texts)


def apply_rewrite(studio: Studio, rewrite: Rewrite, label: str = "the tuning") -> list[str]:
    """Save an edit that was not typed. A built-in game is copied first, as for any save.

    `label` follows the word "Undo". Returns the names of the files written.
    """
    bench = bench_of(studio)
    model = bench.folder
    texts = {model.name_of(path): pair for path, pair in rewrite.files.items()}
    if not texts:
        return []
    for name in texts:
        bench.editable(name)
    _refuse_drafted(bench, texts)
    _refuse_harm(bench, texts)
    studio.make_own()
    bench = bench_of(studio)
    for name, (before, after) in texts.items():
        heading = bench.heading_gained(name, model)
        texts[name] = heading + before, heading + after
    _save(studio, bench, Step(label, texts))
    return list(texts)


def retrace(studio: Studio, way: Way) -> list[str]:
    """Undo or redo a save. It goes back to what was there, whether or not that was sound."""
    bench = bench_of(studio)
    with studio.lock:
        texts = bench.saves.texts(way)
        _refuse_drafted(bench, texts)
        for name, (before, _) in texts.items():
            if bench.folder.text_of(name) != before:
                cause = f"`{name}` has been changed outside the studio"
                raise InputError(f"{cause}, and to {way} would overwrite that")
        _write(studio, bench, texts)
        bench.saves.move(way)
        bench.folder.keep(bench.saves)
    return list(texts)


def _drafted(bench: Bench) -> NamedTexts:
    with bench.drafts.lock:
        bench.drafts.hold(bench.drafts.held)
        held = bench.drafts.held
        texts = {name: (bench.folder.text_of(name) or "", each.text) for name, each in held.items()}
        if clashing := [f"`{name}`" for name in held if bench.drafts.clashes(name)]:
            cause = f"{', '.join(clashing)} changed outside the studio"
            raise ClashError(f"{cause}; choose which version to keep")
    return texts


def _refuse_drafted(bench: Bench, texts: NamedTexts) -> None:
    for name in texts.keys() & bench.drafts.held.keys():
        raise InputError(f"`{name}` has unsaved edits; save or discard them in the workbench first")


def _reading_after(bench: Bench, texts: NamedTexts) -> Reading:
    return bench.reading({bench.folder.path_of(n): new.encode() for n, (_, new) in texts.items()})


def _refuse_harm(bench: Bench, texts: NamedTexts) -> None:
    """A save may not leave a game in worse health than its files are in.

    Problems are not counted, since mending one often brings to light those that it hid.
    """
    after = bench.verdict(_reading_after(bench, texts))
    if after.problems and after.health < bench.verdict(bench.reading({})).health:
        raise PackError(after.problems)


def _save(studio: Studio, bench: Bench, step: Step) -> None:
    with studio.lock:
        _refuse_harm(bench, step.texts)  # at no cost, unless a file has changed meanwhile
        _write(studio, bench, step.texts)
        bench.saves.add(step)
        bench.folder.keep(bench.saves)


def _write(studio: Studio, bench: Bench, texts: NamedTexts) -> None:
    reading = _reading_after(bench, texts)
    pack = bench.verdict(reading).pack
    with bench.drafts.lock:
        is_current = reading.is_of(reading.drafts)
        Rewrite({bench.folder.path_of(name): pair for name, pair in texts.items()}).write()
        bench.drafts.note_written({name: after for name, (_, after) in texts.items()})
        if is_current:
            reading.note_written()
    # Otherwise the studio loads it in the usual way, and reports what is wrong.
    if pack and is_current:
        with suppress(InputError):
            played = pack.with_overrides(studio.overrides) if studio.overrides else pack
            studio.adopt(played, reading.files)
