"""A log replays to the same state: here, and in another process under another hash seed."""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from cardhall.platform.kit.failures import Fault, Log, blaming, setting_of
from cardhall.platform.kit.fingerprints import fingerprint, plain
from cardhall.platform.rules.game import Game
from cardhall.platform.rules.options import settle
from cardhall.platform.rules.position import Position

Record: TypeAlias = tuple[Log, list[int]]  # With the fingerprint of each position.
REPLAYING = "CARDHALL_REPLAYING"


def departure(game: Game[Any], log: Log, fingerprints: Sequence[int]) -> int | None:
    """After how many moves a replay first differs, if it does."""
    at = 0
    try:
        position = Position.dealt(game, setting_of(log, settle(game.options, log.options)))
        while fingerprint(position, plain(position.state)) == fingerprints[at]:
            if at == len(log.moves):
                return None
            at += 1
            position = position.after(*log.moves[at - 1])
    except Exception:
        return at  # The same moves raised nothing the first time.
    return at


def replay_here(game: Game[Any], log: Log, fingerprints: Sequence[int]) -> None:
    if (at := departure(game, log, fingerprints)) is not None:
        with blaming(replace(log, moves=log.moves[:at])):
            raise Fault(
                "The same seed and moves gave a different state or lines the second time. Take "
                "chance only from `house.shuffle`, read no clock, and keep nothing outside "
                "the state."
            )


def parcel(game: Game[Any]) -> bytes:
    """What another process needs to find `game`: a pickle, or else a name that holds it."""
    modules = [base.__module__ for base in type(game).__mro__]
    source: bytes | tuple[str, str]
    try:
        source = pickle.dumps(game)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        holders = [
            (module_name, name)
            for module_name, module in list(sys.modules.items())
            for name, value in list(getattr(module, "__dict__", {}).items())
            if value is game
        ]
        if not holders:
            raise AssertionError(
                f"Another process cannot import this game to replay it ({error}). "
                "Define its class, or the game itself, at the top level of a module."
            ) from None
        source = holders[0]
        modules.append(source[0])
    files = {name: getattr(sys.modules.get(name), "__file__", None) for name in modules}
    return pickle.dumps((sys.path, files, source))


def replay_elsewhere(game: Game[Any], parcelled: bytes, records: Sequence[Record]) -> None:
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    done = subprocess.run(
        # -P, or a folder named `platform` in the working directory could shadow Python's.
        [sys.executable, "-P", "-m", "cardhall.platform.kit.checks.replay_process"],
        input=pickle.dumps((parcelled, records)),
        capture_output=True,
        env=os.environ | {"PYTHONHASHSEED": hash_seed, REPLAYING: "1"},
        check=False,
    )
    if done.returncode:
        why = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise AssertionError(f"Another process could not load the game to replay it: {why}")
    if found := done.stdout.splitlines()[-1].split()[1:]:
        number, at = map(int, found)
        log, fingerprints = records[number]
        replay_here(game, log, fingerprints)
        with blaming(replace(log, moves=log.moves[:at])):
            raise Fault(
                f"In another process, with PYTHONHASHSEED={hash_seed}, the same seed and moves "
                "gave a different state or lines. Sort a set before going through it, and use "
                "neither `hash` nor `id`."
            )
