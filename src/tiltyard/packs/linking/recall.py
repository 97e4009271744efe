"""Which hits can be recalled instead of worked out: see `engine/recall.py`."""

from tiltyard.engine.formula import arithmetic as nodes
from tiltyard.engine.formula.core import Formula, Node
from tiltyard.engine.formula.powers import Power
from tiltyard.engine.formula.readings import Cell, Has, Named
from tiltyard.engine.pipelines import Pipeline
from tiltyard.engine.recall import MOST_CELLS, MOST_CHANCES, Recall
from tiltyard.engine.scope import EFFECT_AMOUNT, SOURCE, TARGET
from tiltyard.engine.units import HP


def recall_of(amount: Formula, steps: Pipeline) -> Recall | None:
    if steps.last is None:
        return None
    survey = _Survey()
    if not survey.follows(amount.root):
        return None
    survey.slots.add(EFFECT_AMOUNT)
    for step in steps.steps:
        if not survey.follows(step.formula.root):
            return None
        survey.slots.add(step.slot)
    if not survey.follows(steps.last.root) or len(survey.chances) > MOST_CHANCES:
        return None
    source, target = sorted(survey.cells[SOURCE]), sorted(survey.cells[TARGET])
    if max(len(source), len(target)) > MOST_CELLS:
        return None
    return Recall(source, target, survey.chances)


class _Survey:
    """Goes through formulas in the order in which they run, noting what they read."""

    def __init__(self) -> None:
        self.cells: dict[int, set[int]] = {SOURCE: set(), TARGET: set()}
        self.chances: list[nodes.Chance] = []
        self.slots: set[int] = set()

    def follows(self, node: Node) -> bool:
        """Whether its value follows from what has been noted. Any unknown kind of node does not."""
        match node:
            case nodes.Constant():
                return True
            case Cell(who=who, cell=cell) | Has(who=who, word=cell):
                # HP is seldom the same twice.
                self.cells.setdefault(who, set()).add(cell)
                return who in (SOURCE, TARGET) and cell != HP
            case Named():
                return node.slot in self.slots
            case nodes.Chance():
                self.chances.append(node)
                return isinstance(node.probability, nodes.Constant | Cell)
            case nodes.Unary() | nodes.Scaled() | nodes.AtLeast() | nodes.Bounded() | nodes.Not():
                return self.follows(node.operand)
            case nodes.Both() | nodes.Either() | Power():
                return self.follows(node.left) and self._branches(node.right)
            case nodes.Binary() | nodes.Comparison(rest=None):
                return self.follows(node.left) and self.follows(node.right)
            case nodes.Switch():
                return self.follows(node.condition)
            case nodes.Choice():
                return self.follows(node.condition) and self._branches(node.then, node.otherwise)
        return False

    def _branches(self, *branches: Node) -> bool:
        """What may be skipped must not draw, since a recalled hit draws everything."""
        drawn = len(self.chances)
        return all(map(self.follows, branches)) and len(self.chances) == drawn
