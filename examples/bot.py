#!/usr/bin/env python3
"""Joins a room by its code and plays Arena, a hunt or versus to the end, over HTTP.

Usage: python3 examples/bot.py URL CODE [NAME]
"""

import json
import os
import random
import sys
import time
from collections import deque
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
CLOCKWISE = "NESW"
# The room changed between reading it and acting on it.
OVERTAKEN = {"occupied", "stale", "not-your-turn", "finished", "paused"}


class Refusal(Exception):
    def __init__(self, problem):
        super().__init__(problem["detail"])
        self.code = problem["code"]


class Seat:
    def __init__(self, url, code, name):
        self.api = url.rstrip("/") + "/api"
        self.token = None
        joined = self.ask("/join", {"code": code, "name": name})
        self.token, self.number, self.game = joined["token"], joined["seat"], joined["game"]
        self.room = "/rooms/" + joined["room"]

    def ask(self, path, body=None):
        request = Request(self.api + path, None if body is None else json.dumps(body).encode())
        request.add_header("Content-Type", "application/json")
        if self.token:
            request.add_header("Authorization", "Bearer " + self.token)
        while True:
            try:
                with urlopen(request, timeout=60) as reply:
                    return json.load(reply)
            except HTTPError as error:
                if error.code != 429:
                    raise Refusal(json.load(error)) from None
                time.sleep(0.5)

    def play(self, actions, turn):
        """Stops at the first action that the room has overtaken."""
        try:
            for action in actions:
                self.ask(self.room + "/turns", {"action": action, "turn": turn})
        except Refusal as refusal:
            if refusal.code not in OVERTAKEN:
                raise


def plan_duel(_seat, snapshot):
    """Picks, or plays, the hardest hitting move that is open."""
    impacts = {move["name"]: move["impact"] for move in snapshot["view"]["shared"]["moves"]}
    return [max(snapshot["legal"], key=lambda action: impacts[action["move"]])]


def plan_hunt(seat, snapshot):
    grid = seat.ask(seat.room + "/grid")
    commands = way_to_attack(grid, grid["robots"][seat.number])
    if commands is None:
        # Other robots are in the way. Shuffling about lets a jam clear.
        return [random.choice(snapshot["legal"])]
    if snapshot["view"]["shared"]["mode"] == "versus":
        commands = commands[:1]
    return [{"type": "command", "robot": seat.number, "command": command} for command in commands]


def way_to_attack(grid, me):
    """The fewest commands that destroy a dinosaur, by breadth-first search."""
    prey = {(piece["row"], piece["col"]) for piece in grid["dinosaurs"]}
    taken = prey | {(piece["row"], piece["col"]) for piece in grid["robots"] if piece is not me}
    start = (me["row"], me["col"], me["facing"])
    came_from, queue = {start: None}, deque([start])
    while queue:
        pose = row, col, facing = queue.popleft()
        if any((row + down, col + across) in prey for down, across in STEPS.values()):
            commands = ["attack"]
            while came_from[pose]:
                pose, command = came_from[pose]
                commands.append(command)
            return commands[::-1]
        (down, across), quarter = STEPS[facing], CLOCKWISE.index(facing)
        for command, after in {
            "forward": (row + down, col + across, facing),
            "backward": (row - down, col - across, facing),
            "left": (row, col, CLOCKWISE[quarter - 1]),
            "right": (row, col, CLOCKWISE[(quarter + 1) % 4]),
        }.items():
            on_grid = 0 <= after[0] < grid["rows"] and 0 <= after[1] < grid["cols"]
            if on_grid and after[:2] not in taken and after not in came_from:
                came_from[after] = (pose, command)
                queue.append(after)
    return None


def main(url, code, name=None):
    name = name or f"Python {os.getpid()}"
    seat = Seat(url, code, name)
    print(f"{name} has seat {seat.number}.", flush=True)
    plan = {"arena": plan_duel, "dinosaurs": plan_hunt}.get(seat.game)
    while True:
        snapshot = seat.ask(seat.room)
        if snapshot["status"] == "finished":
            break
        if plan is None or snapshot["legal"] is None:
            sys.exit("This bot plays Arena, a hunt or versus.")
        if snapshot["legal"]:
            seat.play(plan(seat, snapshot), snapshot["view"]["turn"])
        else:
            seat.ask(f"{seat.room}/events?after={snapshot['seq']}&wait=25")
    winner, reason = snapshot["outcome"]["winner"], snapshot["outcome"]["reason"]
    verdict = "" if winner is None else f" {snapshot['view']['players'][winner]['name']} wins."
    print(f"Game over: {reason}.{verdict}")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except Refusal as refusal:
        sys.exit(f"Refused: {refusal}")
    except (URLError, ValueError) as error:
        sys.exit(f"No game server answered at {sys.argv[1]}: {error}")
