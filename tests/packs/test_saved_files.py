"""A file as people save or type it gives the clean file's result, or says why not."""

import codecs

import pytest
from support import pack

import tiltyard
from tiltyard.packs.files.sources import BUILT_IN

CLEAN = (BUILT_IN / "starter" / "game.yaml").read_text(encoding="utf-8")


def typed(right, other):
    assert right in CLEAN
    return CLEAN.replace(right, other, 1).encode()


SAME = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "document marks": f"---\n{CLEAN}...\n".encode(),
    "trailing spaces": CLEAN.replace("\n", "  \n").encode(),
    "unit in capitals": typed("800ms", "800 MS"),
    "unit of a formula in capitals": typed("duration: 4s", "duration: 4S"),
    "no-break space before a unit": typed("800ms", "800\xa0ms"),
    "quoted number": typed("might: 14", "might: '14'"),
}
REFUSED = {
    "line 6 has a tab": typed("  might: 10", "\tmight: 10"),
    "line 2 has a no-break space": typed("step: ", "step:\xa0"),
    "save the file as UTF-8": CLEAN.replace("Starter", "Stärter").encode("cp1252"),
    "remove the ``` lines": f"```yaml\n{CLEAN}```\n".encode(),
    "did you mean `refresh`?": typed("refresh", "Refresh"),
    "`1,5s` is not allowed; write decimals with a point": typed("1.5s", "1,5s"),
    "is not allowed; write decimals with a point": typed("0.4 *", "0,4 *"),
    "`might` short; write decimals with a point": typed("might: 14", "might: 14,5"),
    "use the plain signs": typed("0.4 *", "0.4 \N{MULTIPLICATION SIGN}"),
}


@pytest.mark.parametrize("name", SAME)
def test_it_plays_as_the_clean_file_does(tmp_path, name):
    (tmp_path / "game.yaml").write_bytes(SAME[name])
    saved, clean = tiltyard.load(tmp_path), tiltyard.load("starter")
    assert saved.fight("brawl").run().hash == clean.fight("brawl").run().hash


@pytest.mark.parametrize("cause", REFUSED)
def test_it_is_refused_with_the_cause(tmp_path, cause):
    (tmp_path / "game.yaml").write_bytes(REFUSED[cause])
    with pytest.raises(tiltyard.PackError) as refusal:
        tiltyard.load(tmp_path)
    [problem] = refusal.value.problems
    assert cause in str(problem)


@pytest.mark.parametrize(
    ("defined", "used"), [("no", "no"), ("010", "010"), ("fe\u0301e", "f\xe9e"), ("騎士", "騎士")]
)
def test_a_name_stays_a_name(defined, used):
    game = pack(f"""
        extend: starter
        units: {{{defined}: {{like: knight}}}}
        scenarios: {{duel: {{sides: {{blue: [{used}]}}}}}}
    """)
    assert game.fight("duel").units[0].name == used
