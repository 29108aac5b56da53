"""Measures the show through the real server: moves, late buzzes, a race, and memory.

Run it from the project's folder, as `python -m benchmarks.show`. It needs Linux, for the memory.
"""

import argparse
import asyncio
import json
import os
import random
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect

from authoring.actions.check import load
from tests.support.server import Served, socket_of

SET = Path(__file__).resolve().parent.parent / "puzzles.yaml"
PHONES, BUZZING_PHONES, TEAMS, RACES = 40, 200, 8, 20


class Page:
    """Keeps its view up to date, as link.js does, and notes when each revision came."""

    def __init__(self, line: ClientConnection) -> None:
        self.view: dict = {}
        self.drawn_at = 0.0
        self._line, self._changed = line, asyncio.Condition()
        self._replies = 0
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        with suppress(Exception):
            async for text in self._line:
                envelope = json.loads(text)
                if "scene" in envelope.get("changed", ()):
                    self.drawn_at = time.perf_counter()
                self.view |= envelope.get("changed", {})
                self._replies += envelope["kind"] == "reply"
                async with self._changed:
                    self._changed.notify_all()

    async def until(self, condition) -> None:
        async with self._changed, asyncio.timeout(60):
            await self._changed.wait_for(condition)

    async def ask(self, message: dict) -> None:
        replies = self._replies
        await self._line.send(json.dumps({"message": message, "ask": 1}))
        await self.until(lambda: self._replies > replies)

    @property
    def scene(self) -> dict:
        return self.view.get("scene", {})

    @property
    def revision(self) -> int:
        return self.scene.get("revision", -1)

    def may_guess_in(self, round_number: int) -> bool:
        is_that_round = f"Round {round_number} " in self.scene.get("round", {}).get("name", "")
        return is_that_round and bool((self.view["controls"]["field"] or {}).get("send"))

    def offered(self) -> dict[str, dict]:
        controls = self.view["controls"]
        listed = controls["buttons"] + controls["letters"] + controls["teams"]
        return {b["label"]: b["send"] for b in listed if b["send"] and b["style"] != "spent"}


class Audience:
    def __init__(self, host: Page, board: Page, phones: list[Page]) -> None:
        self.host, self.board, self.phones = host, board, phones
        self.delays: list[float] = []
        self._dice = random.Random(1)

    async def play_a_game(self, moves_a_round: int, pause: float = 0) -> None:
        """Phones make the players' moves, where there are phones."""
        moves = 0
        while self.host.scene["kind"] != "finale":
            offered, mover = self.host.offered(), self.host
            if "Next round" in offered or "Results" in offered:
                message, moves = {"do": "next_round"}, 0
            elif "Right" in offered and (moves >= moves_a_round or "Pass" not in offered):
                message = offered["Right"]
            else:
                message, moves = self._players_move(offered), moves + 1
                mover = self._phone_for(message) or mover
            await self._timed(mover, message)
            await asyncio.sleep(pause)

    def _players_move(self, offered: dict[str, dict]) -> dict:
        for label in ("Spin", "Use the token", "Pick them"):
            if label in offered:
                return offered[label]
        letters = [label for label in offered if len(label) == 1 or label.startswith("Team")]
        if self.host.view["controls"]["field"] or not letters:
            return offered["Right" if self.host.scene["round"]["prize"] else "Pass"]
        return offered[self._dice.choice(letters)]

    def _phone_for(self, message: dict) -> Page | None:
        able = [phone for phone in self.phones if message in phone.offered().values()]
        return self._dice.choice(able) if able else None

    async def _timed(self, mover: Page, message: dict) -> None:
        before, started = self.board.revision, time.perf_counter()
        await mover.ask(message)
        if message["do"] == "move":
            await self.board.until(lambda: self.board.revision > before)
            self.delays.append(self.board.drawn_at - started)
        for page in (self.host, *self.phones):
            await page.until(lambda page=page: page.revision >= self.board.revision)


async def enter(
    stack: AsyncExitStack, server: Served, phones: int, *, own_names: bool = False
) -> Audience:
    async def open_page(address: str) -> Page:
        line = connect(socket_of(address), proxy=None, max_size=None)
        page = Page(await stack.enter_async_context(line))
        # With reduced motion, so that no move waits for an animation.
        await page.ask({"do": "hello", "reduced_motion": True, "token": ""})
        return page

    host, guests = await open_page(server.addresses["host"]), []
    if own_names:
        await host.ask({"do": "set_rules", "value": "race"})
        await host.ask({"do": "set_own_names", "value": True})
    for number in range(phones):
        guests.append(await open_page(host.view["phones"]["code"]["address"]))
        if own_names:
            await guests[-1].ask({"do": "join_by_name", "name": f"Pupil {number + 1}"})
        else:
            await guests[-1].ask({"do": "join_team", "seat": number % TEAMS, "name": ""})
    # Last, as after a reload, which is the worst place in the queue.
    board = await open_page(server.addresses["board"])
    await host.ask({"do": "start_game"})
    await board.until(lambda: board.revision >= 0)
    return Audience(host, board, guests)


async def next_game(audience: Audience) -> None:
    await audience.host.ask({"do": "next_game"})
    for page in (audience.board, *audience.phones):
        await page.until(lambda page=page: page.scene["kind"] == "game")


async def delays(server: Served) -> None:
    async with AsyncExitStack() as stack:
        audience = await enter(stack, server, PHONES)
        for _ in range(3):
            # The pause keeps each phone under its limit of messages a second.
            await audience.play_a_game(30, pause=0.06)
            await next_game(audience)
    cuts = statistics.quantiles(audience.delays, n=100)
    print(
        f"{len(audience.delays)} moves with {PHONES} phones reached the board in "
        f"{1000 * cuts[49]:.0f} ms (median), {1000 * cuts[94]:.0f} ms (95th percentile)"
    )


async def late_buzzes(server: Served) -> None:
    """Every phone buzzes in the same toss-up, so all but the first are too late."""
    async with AsyncExitStack() as stack:
        phones = (await enter(stack, server, BUZZING_PHONES)).phones
        for phone in phones:
            await phone.until(lambda phone=phone: "Buzz" in phone.offered())
        buzzes = [phone.offered()["Buzz"] for phone in phones]
        await phones[0].ask(buzzes[0])
        started = processor_seconds(server)
        await asyncio.gather(*map(Page.ask, phones[1:], buzzes[1:]))
        spent = processor_seconds(server) - started
    print(f"{BUZZING_PHONES - 1} late buzzes took {1000 * spent:.0f} ms of the server's time")


async def forty_guesses(server: Served) -> None:
    """Forty pupils send their answers at the same moment, in each of twenty races."""
    answers = [puzzle.text for puzzle in load(SET).puzzles[:RACES]]
    delays, processor_times = [], []
    async with AsyncExitStack() as stack:
        audience = await enter(stack, server, PHONES, own_names=True)
        host, board = audience.host, audience.board
        for number, answer in enumerate(answers, 1):
            for page in audience.phones:
                await page.until(lambda page=page, number=number: page.may_guess_in(number))
            # Every fourth is wrong, so the race goes on.
            guesses = [
                page.view["controls"]["field"]["send"] | {"answer": answer if seat % 4 else "no"}
                for seat, page in enumerate(audience.phones)
            ]
            started, processor_before = time.perf_counter(), processor_seconds(server)
            await asyncio.gather(*map(Page.ask, audience.phones, guesses))
            for page in audience.phones:
                await page.until(lambda page=page, number=number: not page.may_guess_in(number))
            await board.until(lambda: "30 of 40" in board.scene["caption"]["news"])
            delays.append(time.perf_counter() - started)
            processor_times.append(processor_seconds(server) - processor_before)
            await host.ask(host.offered()["End the round"])
            await host.ask({"do": "next_round"})
            await asyncio.sleep(0.1)
    print(
        f"{PHONES} guesses at once were judged, saved and on the board and every phone in "
        f"{1000 * statistics.median(delays):.0f} ms (median of {RACES} races), "
        f"{1000 * max(delays):.0f} ms (slowest); "
        f"the server's own time was {1000 * statistics.median(processor_times):.0f} ms (median)"
    )


def processor_seconds(server: Served) -> float:
    threads = Path(f"/proc/{server.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


async def memory(server: Served, games: int) -> None:
    async with AsyncExitStack() as stack:
        audience = await enter(stack, server, 0)
        for number in range(1, games + 1):
            await audience.play_a_game(2)
            await next_game(audience)
            if number == 1 or number % max(1, games // 8) == 0:
                pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
                print(f"after game {number}: {pages * os.sysconf('SC_PAGESIZE') / 1e6:.1f} MB")


def served(folder: str) -> Served:
    teams = (word for number in range(1, TEAMS + 1) for word in ("--player", f"Team {number}"))
    on_loopback = ("--phones", "--address", "127.0.0.1", "--port", 0, "--no-open")
    words = ("present", SET, "--rules", "tv", "--seed", 1, *teams, *on_loopback)
    return Served(*words, state=folder, folder=folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for the memory; 0 leaves it out")
    games = parser.parse_args().games
    for measure in (delays, late_buzzes, forty_guesses):
        with tempfile.TemporaryDirectory() as folder, served(folder) as server:
            asyncio.run(measure(server))
    if games:
        with tempfile.TemporaryDirectory() as folder, served(folder) as server:
            asyncio.run(memory(server, games))


if __name__ == "__main__":
    main()
