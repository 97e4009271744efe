"""A small game on Tiltyard: pygame draws and reads keys, and the fight holds every rule.

usage: python examples/embedding/glade.py

Arrows walk, Space attacks, Tab changes weapon, and Backspace goes back to the last wolf's arrival.
"""

from collections.abc import Collection
from pathlib import Path

import pygame

import tiltyard
from tiltyard import Event, Move, SetLoadout, UnitView, Use

WIDTH, HEIGHT, PIXELS_A_METRE = 32, 20, 25
STEPS_A_SECOND = 50
STEPS_BETWEEN_WOLVES = 75
STEPS_TO_SHOW_A_HIT = 15
DENS = [(1, 1), (31, 19), (1, 19), (31, 1), (16, 19)]
HEADINGS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, 1),
    pygame.K_DOWN: (0, -1),
}
GRASS, COLOURS = "#22352a", {"folk": "#6cb6ff", "wild": "#e0876a"}


class Glade:
    def __init__(self) -> None:
        game = tiltyard.load(Path(__file__).with_name("game.yaml"))
        self.fight = game.fight("glade", record=False)  # it has no end, so it keeps no events
        self.kills, self.loadout = 0, "original"
        self.hits: list[Event] = []
        self._saved = self.fight.checkpoint(), self.kills, self.loadout
        self.fight.subscribe(self._on_event, "damage", "fall", "loadout")

    def _on_event(self, event: Event) -> None:
        if event.kind == "damage":
            self.hits.append(event)
        elif event.kind == "loadout":
            self.loadout = str(event.subject)
        elif event.target != "ranger":
            self.kills += 1

    def press(self, key: int) -> None:
        if key == pygame.K_TAB:
            other = "heavy" if self.loadout == "original" else "original"
            self.fight.command(SetLoadout("ranger", other))
        elif key == pygame.K_BACKSPACE:
            checkpoint, self.kills, self.loadout = self._saved
            self.fight.rollback(checkpoint)
            self.hits = []

    def update(self, held: Collection[int]) -> None:
        fight, ranger = self.fight, self.fight.unit("ranger")
        if ranger.state != "standing" or ranger.position is None:
            return
        wolves, steps_since_one = divmod(fight.now, STEPS_BETWEEN_WOLVES)
        if steps_since_one == 0:
            self._saved = fight.checkpoint(), self.kills, self.loadout
            fight.spawn("wolf", side="wild", position=DENS[wolves % len(DENS)])
        if headings := [HEADINGS[key] for key in held if key in HEADINGS]:
            x = ranger.position[0] + 0.6 * sum(east for east, _ in headings)
            y = ranger.position[1] + 0.6 * sum(north for _, north in headings)
            fight.command(Move("ranger", (min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT))))
        if pygame.K_SPACE in held:
            fight.command(Use("ranger", "q"))
        fight.step()
        self.hits = [hit for hit in self.hits if fight.now - hit.step < STEPS_TO_SHOW_A_HIT]

    def draw(self, screen: pygame.Surface, font: pygame.font.Font) -> None:
        screen.fill(GRASS)
        units = {unit.name: unit for unit in self.fight.units}
        for unit in sorted(units.values(), key=lambda unit: unit.state == "standing"):
            _draw_unit(screen, unit)
        for hit in self.hits:
            if hit.source in units and hit.target in units:
                source, target = _pixel(units[hit.source]), _pixel(units[hit.target])
                pygame.draw.line(screen, "#f5e6a8", source, target)
                rise = pygame.Vector2(-8, -34 - (self.fight.now - hit.step))
                screen.blit(font.render(str(hit.amount), True, "white"), target + rise)
        weapon = "bow" if self.loadout == "original" else "maul"
        keys = f"Arrows: walk    Space: {weapon}    Tab: change weapon    Backspace: rewind"
        screen.blit(font.render(f"Wolves felled: {self.kills}    {keys}", True, "white"), (10, 8))


def _pixel(unit: UnitView) -> pygame.Vector2:
    x, y = unit.position or (0, 0)
    return pygame.Vector2(x, HEIGHT - y) * PIXELS_A_METRE


def _draw_unit(screen: pygame.Surface, unit: UnitView) -> None:
    centre, radius = _pixel(unit), PIXELS_A_METRE / 2
    if unit.state != "standing":
        pygame.draw.circle(screen, "#3b4a40", centre, radius)
        return
    pygame.draw.circle(screen, COLOURS[unit.side], centre, radius)
    length = 2 * radius * unit.hp / unit.stats["max_hp"]
    pygame.draw.rect(screen, "#8ee08a", (centre.x - radius, centre.y - radius - 7, length, 4))


def main() -> None:
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption("Hold the glade")
    screen = pygame.display.set_mode((WIDTH * PIXELS_A_METRE, HEIGHT * PIXELS_A_METRE))
    glade, font, clock = Glade(), pygame.font.Font(None, 24), pygame.time.Clock()
    held: set[int] = set()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN:
                held.add(event.key)
                glade.press(event.key)
            elif event.type == pygame.KEYUP:
                held.discard(event.key)
        glade.update(held)
        glade.draw(screen, font)
        pygame.display.flip()
        clock.tick(STEPS_A_SECOND)


if __name__ == "__main__":
    main()
