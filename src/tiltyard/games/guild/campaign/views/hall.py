"""The Guild: how far it has come, and what it could buy."""

from tiltyard.games.guild.campaign.views.lens import Lens, Named, Offer, View, cost_of


class ChapterView(Named, frozen=True, kw_only=True):
    """The one that the next expedition belongs to. Its `transformation` is told once it is made."""

    number: int
    route: int
    routes: int
    expected_level: int
    transformation: str | None


class FacilityView(Offer, frozen=True, kw_only=True):
    chapter: int
    built: bool
    unlocks: list[str]


class HireView(Offer, frozen=True, kw_only=True):
    """It joins as the first of its `bases`."""

    chapter: int
    bases: list[str]


class HallView(View, frozen=True, kw_only=True):
    """`laws` are those that a Reweave can be begun under, once one can."""

    facilities: list[FacilityView]
    hires: list[HireView]
    laws: list[Named]


class Stage(View, frozen=True, kw_only=True):
    """A chapter, which has no `title` until it is reached. `done` and `open` count expeditions."""

    title: str | None
    transformation: str | None
    expeditions: int
    done: int
    open: int


def journey(lens: Lens) -> list[Stage]:
    routes, progress = len(lens.rules.routes), lens.state.progress

    def stage(passed: int, name: str, transformation: str) -> Stage:
        told, beyond = passed < lens.desk.transformed, progress - passed * routes
        transformation = lens.words.passage(f"transformation.{name}", transformation)
        return Stage(
            title=lens.words.title(name) if passed < lens.desk.chapter else None,
            transformation=transformation if told else None,
            expeditions=routes,
            done=min(max(beyond, 0), routes),
            open=min(max(beyond + 1, 0), routes),
        )

    chapters = enumerate(lens.rules.chapters.items())
    return [stage(passed, str(name), each.transformation) for passed, (name, each) in chapters]


def chapter_view(lens: Lens) -> ChapterView:
    """On the road it is the expedition's own, which may be an earlier one."""
    state, routes = lens.state, len(lens.rules.routes)
    passed, route = divmod(min(state.progress, lens.realm.expeditions - 1), routes)
    if state.expedition is not None:
        passed, route = state.expedition.chapter - 1, state.expedition.route - 1
    name, chapter = list(lens.rules.chapters.items())[passed]
    transformation = lens.words.passage(f"transformation.{name}", chapter.transformation)
    rewoven = lens.rules.reweave.expected_level(passed)
    return ChapterView(
        **lens.naming(name, chapter.about),
        number=passed + 1,
        route=route + 1,
        routes=routes,
        expected_level=rewoven if state.weave else chapter.expected_level,
        transformation=transformation if passed < lens.desk.transformed else None,
    )


def next_lesson(lens: Lens) -> Named | None:
    lessons = lens.rules.lessons.items()
    ahead = (lens.named(n, each.about) for n, each in lessons if n not in lens.state.lessons)
    return next(ahead, None)


def hall_view(lens: Lens) -> HallView:
    rules, laws = lens.rules, lens.rules.reweave.laws if lens.desk.finished else {}
    return HallView(
        facilities=[
            FacilityView(
                **lens.naming(name, each.about),
                command=(command := {"do": "build_facility", "facility": str(name)}),
                price=cost_of(each.price),
                refusal=lens.refusal(**command),
                chapter=each.chapter,
                built=name in lens.state.facilities,
                unlocks=list(map(str, each.unlocks)),
            )
            for name, each in rules.facilities.items()
        ],
        hires=[
            HireView(
                **lens.naming(name, each.about),
                command=(command := {"do": "hire", "recruit": str(name)}),
                price=cost_of(rules.prices.hire, each.chapter),
                refusal=lens.refusal(**command),
                chapter=each.chapter,
                bases=list(map(str, each.bases)),
            )
            for name, each in rules.recruits.items()
            if name not in lens.state.roster
        ],
        laws=[lens.named(name, law.about) for name, law in laws.items()],
    )
