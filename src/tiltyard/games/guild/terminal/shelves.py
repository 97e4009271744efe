"""Pages of what the Guild has: its people, its equipment and its records."""

from collections.abc import Sequence

from tiltyard.games.guild.campaign.refusals import Why
from tiltyard.games.guild.campaign.saves import Slot
from tiltyard.games.guild.campaign.views.company import BuildView, RecruitView
from tiltyard.games.guild.campaign.views.hall import HallView
from tiltyard.games.guild.campaign.views.lens import Offer, PieceView, Refusal
from tiltyard.games.guild.campaign.views.records import Archive, CatalogueRow, FeatView, Honours
from tiltyard.games.guild.campaign.views.situation import Situation
from tiltyard.games.guild.terminal.pen import Cell, Pen
from tiltyard.lab.pages.blocks import Block, Heading, Note


def _active(recruit: RecruitView) -> BuildView:
    return next(build for build in recruit.builds if build.name == recruit.profession)


def company_table(pen: Pen, view: Situation) -> list[Block]:
    """On the road it has only those who came."""
    route, company = view.route, view.company
    rows: list[list[Cell]] = [
        [
            pen.term(each.place),
            pen.name(each.name),
            pen.name(each.profession),
            each.level,
            f"{route.health[each.name]}%" if route else None,
            (route.strain[each.name] or None) if route else None,
            None if route else each.growth_points or None,
            each.skill_points or None,
            ", ".join(f"#{piece}" for piece in each.wears.values()),
        ]
        for each in sorted(company.roster, key=lambda each: (len(each.place) > 2, each.place))
        if route is None or each.name in route.health
    ]
    columns = "slot name profession level health strain growth_points skill_points wears"
    blocks = pen.section("company", columns, rows)
    blocks.append(pen.note("directives", directives=pen.names(company.directives)))
    if (order := company.standing_order) is not None:
        blocks.append(pen.note("standing_order", directive=order.use, when=pen.name(order.when)))
    return blocks


def roster_blocks(pen: Pen, view: Situation) -> list[Block]:
    company = view.company
    rows: list[list[Cell]] = [
        [
            pen.name(each.name),
            pen.term(each.place),
            pen.name(each.profession),
            f"{each.level}/{company.level_cap}",
            f"{_active(each).mastery} {pen.label(_active(each).rank)}",
            each.growth_points,
            each.skill_points,
            each.about,
        ]
        for each in company.roster
    ]
    directives = ([pen.name(each.name), each.about] for each in company.known_directives)
    return [
        pen.table("name slot profession level mastery growth_points skill_points about", rows),
        *pen.section("directives", "name about", directives),
        pen.note("hint.roster"),
    ]


def _offers(pen: Pen, label: str, offers: Sequence[Offer]) -> list[Block]:
    def barred(refusal: Refusal) -> str:
        return pen.label("not_here") if refusal.reason == Why.WRONG_PHASE.name else refusal.text

    rows = ([*pen.offer(each), barred(each.refusal) if each.refusal else ""] for each in offers)
    return pen.section(label, "command price about barred", rows)


def recruit_blocks(pen: Pen, view: Situation, recruit: RecruitView) -> list[Block]:
    pieces, company = {piece.id: piece for piece in view.purse.pieces}, view.company
    grown = ", ".join(f"{pen.name(name)} +{points}" for name, points in recruit.growth.items())
    worn = ([pen.name(s), pen.ware(pieces[n]), pieces[n].about] for s, n in recruit.wears.items())
    blocks: list[Block] = [
        Note(pen.described(recruit)),
        pen.note(
            "standing",
            level=recruit.level,
            profession=recruit.profession,
            grown=grown or pen.label("nothing"),
            growth_points=recruit.growth_points,
            skill_points=recruit.skill_points,
        ),
        *pen.section("wears", "slot item about", worn),
    ]
    for build in recruit.builds:
        skills: list[list[Cell]] = [
            [
                pen.name(s.name),
                pen.name(s.kind),
                pen.label("equipped") * s.equipped,
                s.price,
                s.about,
            ]
            for s in build.skills
        ]
        rows = ([pen.name(r.use), pen.name(r.when), pen.name(r.target)] for r in build.rows)
        rank = pen.label(build.rank)
        blocks += [
            Heading(pen.say("build", profession=build.name, mastery=build.mastery, rank=rank)),
            Note(build.about),
            pen.table("skill kind state skill_points about", skills),
            pen.table("priority when target", rows),
        ]
    return [
        *blocks,
        *_offers(pen, "prospects", recruit.prospects),
        Heading(pen.label("vocabulary")),
        pen.note("conditions", names=pen.names(company.conditions)),
        pen.note("policies", names=pen.names(company.policies)),
        pen.note("alarms", names=pen.names(company.alarms)),
    ]


def inventory_blocks(pen: Pen, view: Situation) -> list[Block]:
    def row(piece: PieceView) -> list[Cell]:
        upgrade = pen.cost(piece.upgrade) if piece.upgrade else ""
        slots, wearer = pen.names(piece.slots), pen.name(piece.wearer)
        return [pen.ware(piece), slots, wearer, upgrade, piece.salvage, piece.about]

    purse, columns = view.purse, "item slot wearer upgrade salvage about"
    spare = sum(piece.wearer is None for piece in purse.pieces)
    return [
        pen.note("purse", crowns=purse.crowns, thread=purse.thread, spare=spare),
        pen.table(columns, map(row, purse.pieces)),
        *pen.section("cache", columns, map(row, view.route.cache.pieces if view.route else [])),
    ]


def facility_blocks(pen: Pen, hall: HallView) -> list[Block]:
    built = ([pen.name(each.name), each.about] for each in hall.facilities if each.built)
    return [
        *pen.section("built", "name about", built),
        *_offers(pen, "facilities", [each for each in hall.facilities if not each.built]),
        *_offers(pen, "hires", hall.hires),
    ]


def catalogue_blocks(pen: Pen, rows: list[CatalogueRow]) -> list[Block]:
    def cells(row: CatalogueRow) -> list[Cell]:
        state = pen.label("found" if row.found else "plain" if row.plain else "unfound")
        slots = pen.names(row.slots)
        return [row.band, pen.name(row.name), slots, state, pen.cost(row.price), row.about]

    in_order = sorted(rows, key=lambda row: (row.band, row.slots[0], not row.plain))
    return [
        pen.note("catalogued", found=sum(row.found for row in rows), rows=len(rows)),
        pen.table("band item slot state price about", map(cells, in_order)),
    ]


def archive_blocks(pen: Pen, archive: Archive) -> list[Block]:
    threats: list[list[Cell]] = [
        [pen.name(each.name), each.victories, pen.label("mastered") * each.mastered]
        for each in archive.threats
    ]
    enemies: list[list[Cell]] = [
        [pen.name(each.name), each.battles, each.about, each.answers] for each in archive.enemies
    ]
    battles: list[list[Cell]] = [
        [each.id, pen.name(each.name), pen.label(str(each.result)), each.seconds]
        for each in archive.battles
    ]
    return [
        *pen.section("threats", "name victories state", threats),
        *pen.section("enemies", "name battles about answers", enemies),
        *pen.section("battles", "id name result seconds", battles),
    ] or [pen.note("empty")]


def honours_blocks(pen: Pen, honours: Honours) -> list[Block]:
    def row(feat: FeatView) -> list[Cell]:
        state = pen.label("done") if feat.earned else f"{feat.done}/{feat.needed}"
        return [pen.name(feat.name), state, feat.about]

    completions: list[list[Cell]] = [
        [
            each.weave + 1,
            pen.name(each.difficulty),
            pen.names(each.laws),
            each.battles,
            each.defeats,
        ]
        for each in honours.completions
    ]
    return [
        pen.table("name state about", map(row, honours.achievements)),
        *pen.section("lessons", "name state about", map(row, honours.lessons)),
        *pen.section("completions", "weave difficulty law battles defeats", completions),
    ]


def slot_summary(slot: Slot) -> dict[str, str | int | None]:
    """A slot's whole state would give its hidden routes away."""
    state = slot.state
    return {
        "name": slot.name,
        "difficulty": state.difficulty if state else None,
        "weave": state.weave + 1 if state else None,
        "expeditions": state.progress if state else None,
        "battles": state.deeds.get("battles", 0) if state else None,
        "problem": slot.problem,
    }


def slot_blocks(pen: Pen, slots: list[dict[str, str | int | None]]) -> list[Block]:
    if not slots:
        return [pen.note("empty")]
    return [pen.table(" ".join(slots[0]), (list(slot.values()) for slot in slots))]
