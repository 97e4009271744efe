"""From a pack's features to the engine's viewpoints, with a name for each number."""

from tiltyard.engine.agents.observing import UNSET, Comparison, Viewpoint
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.formula.readings import Cell
from tiltyard.engine.scope import SOURCE
from tiltyard.engine.systems.directives import CHARGES, METER
from tiltyard.lab.episodes import features
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.linking.agents import link_reading
from tiltyard.packs.linking.content import Content
from tiltyard.packs.linking.stage import link_stage
from tiltyard.play.fight import Fight


class Views:
    """`stage` is the fight's, linked again with room for whatever agents read. It plays alike."""

    def __init__(self, fight: Fight, fighters: list[int]) -> None:
        declared, symbols = fight.pack.game.agents, fight.pack.symbols()
        self._others = features.of_others(fight) if declared.others is None else declared.others
        self._own = features.of_itself(fight, fighters) if declared.own is None else declared.own
        self._sight, self._time = declared.sight, features.time_used(fight)
        score = declared.score or features.SCORE
        texts = [score, self._time, self._sight, *self._own.values()]
        texts += (text for each in self._others.values() for text in (each.value, each.per))
        self._formulas: dict[str, Formula] = {}

        def link_readings() -> None:
            for text in filter(None, texts):
                self._formulas[text] = link_reading(symbols, text, fight.stage.rules.sides)

        scenario = fight.stage.scenario
        symbols.use_parameters(scenario.parameters)
        self.stage = link_stage(Content(symbols), fight.scenario, scenario, also=link_readings)
        symbols.problems.raise_any()
        self.score = self._formulas[score]
        self.shared = [self._formulas[feature.value] for feature in self._others.values()]

    def of_fighter(self, unit: int) -> tuple[Viewpoint, list[str]]:
        texts = [feature.value for feature in self._others.values()]

        def place(text: Expression | None) -> int:
            if text is not None and text not in texts:
                texts.append(text)
            return UNSET if text is None else texts.index(text)

        own = [place(text) for text in self._own.values()]
        comparisons = [
            Comparison(index, place(feature.per), relative=feature.relative)
            for index, feature in enumerate(self._others.values())
            if feature.relative or feature.per
        ]
        sight, others = place(self._sight), self._others_than(unit)
        private = [self._formulas[text] for text in texts[len(self.shared) :]]
        view = Viewpoint(unit, others, private, own, comparisons, sight)
        return view, self._names(others, list(self._own))

    def of_commander(self, banner: int) -> tuple[Viewpoint, list[str]]:
        """It sees everyone, each feature as it stands, and its own charges and meter."""
        system = self.stage.commands.commanding
        assert system is not None
        charges = Cell(SOURCE, system.cell + CHARGES, 1, 0, 1)
        meter = Cell(SOURCE, system.cell + METER, 1, 0, max(system.charges.meter, 1))
        own = {
            Name("time"): self._formulas[self._time],
            Name("charges"): Formula(charges, "charges", ""),
            Name("meter"): Formula(meter, "meter", ""),
        }
        places = [len(self.shared) + index for index in range(len(own))]
        others = self._others_than(banner)
        view = Viewpoint(banner, others, list(own.values()), places, [], UNSET)
        return view, self._names(others, list(own))

    def _others_than(self, unit: int) -> list[int]:
        """Its own side's first. Each side's slots for summons follow the fighters."""
        rules = self.stage.rules
        others = (index for index in range(rules.first_ledger) if index != unit)
        side = rules.blueprints[unit].side
        return sorted(others, key=lambda index: rules.blueprints[index].side != side)

    def _names(self, others: list[int], own: list[Name]) -> list[str]:
        theirs = (f"{self._called(unit)}.{name}" for unit in others for name in self._others)
        return [*theirs, *(f"own.{name}" for name in own)]

    def _called(self, unit: int) -> str:
        rules = self.stage.rules
        plan = rules.blueprints[unit]
        if unit < rules.roster:
            return plan.name
        slots = [i for i in range(rules.roster, unit + 1) if rules.blueprints[i].side == plan.side]
        return f"{rules.sides[plan.side]}.summon_{len(slots)}"
