"""The page of a pacing survey. It is for a designer, like the lab's others."""

from collections.abc import Callable

from tiltyard.games.guild.players.survey import ChapterPace, Flow, Pace, Survey
from tiltyard.lab.pages.blocks import Block, Chart, Heading, Note, Page, Table, count
from tiltyard.lab.specimens import Specimen
from tiltyard.lab.statistics import Estimate

_MOST_LOSSES = 5
_HEADERS = [
    *("chapter", "reached", "battles", "minutes", "mean battle", "longest", "defeats", "level"),
    *("Crowns in/out/held", "Thread in/out/held"),
]
_CHARTS: dict[str, Callable[[ChapterPace], float]] = {
    "Minutes of battle": lambda chapter: chapter.seconds / 60,
    "Defeats": lambda chapter: chapter.defeats,
    "Level": lambda chapter: chapter.level,
    "Crowns held": lambda chapter: chapter.crowns.held,
    "Thread held": lambda chapter: chapter.thread.held,
}


def survey_page(survey: Survey) -> Page:
    campaigns = count(survey.campaigns, "campaign")
    page = Page(f"{survey.game}, {survey.difficulty}: {campaigns} for each profile")
    for profile, pace in survey.profiles.items():
        page.add(*_profile(profile, pace, survey.campaigns))
    for title, measure in _CHARTS.items():
        series = {
            profile: {str(c.chapter): Estimate(*[measure(c)] * 3) for c in pace.chapters}
            for profile, pace in survey.profiles.items()
        }
        fights = {
            profile: {str(c.chapter): _fight(c, title) for c in pace.chapters}
            for profile, pace in survey.profiles.items()
        }
        page.add(Chart(title, "", series, across="chapter", lines=True, fights=fights))
    page.add(Note("Each figure is a mean over the campaigns that reached that chapter."))
    return page


def _fight(chapter: ChapterPace, chart: str) -> Specimen | None:
    return chapter.lost if chart == "Defeats" and chapter.lost else chapter.last


def _profile(profile: str, pace: Pace, campaigns: int) -> list[Block]:
    battles = sum(chapter.battles for chapter in pace.chapters)
    minutes = sum(chapter.seconds for chapter in pace.chapters) / 60
    losses = [(n, c.chapter, name) for c in pace.chapters for name, n in c.losses.items()]
    worst = sorted(losses, key=lambda loss: -loss[0])[:_MOST_LOSSES]
    lost = ", ".join(f"{name} x{n} (chapter {chapter})" for n, chapter, name in worst)
    return [
        Heading(
            f"{profile}: {pace.finished} of {campaigns} finished, "
            f"with {battles:.0f} battles in {minutes:.0f} minutes",
            "bad" if pace.stuck else "good",
        ),
        Table(_HEADERS, [_row(chapter) for chapter in pace.chapters]),
        Note(f"Most defeats, over all campaigns: {lost}." if lost else "It never loses."),
        *(
            Note(
                f"Seed {each.seed} is stuck in chapter {each.chapter}, at {each.encounter}.", "bad"
            )
            for each in pace.stuck
        ),
    ]


def _row(chapter: ChapterPace) -> list[str]:
    return [
        str(chapter.chapter),
        str(chapter.reached),
        f"{chapter.battles:.1f}",
        f"{chapter.seconds / 60:.1f}",
        f"{chapter.seconds / (chapter.battles or 1):.0f}s",
        f"{chapter.longest_s:.0f}s",
        f"{chapter.defeats:.1f}",
        f"{chapter.level:.1f}",
        _flow(chapter.crowns),
        _flow(chapter.thread),
    ]


def _flow(flow: Flow) -> str:
    return f"{flow.earned:,.0f} / {flow.spent:,.0f} / {flow.held:,.0f}"
