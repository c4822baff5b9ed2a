"""Runs a rule file's functions for `python.rs`, which says what the messages hold."""

from __future__ import annotations

import ast
import contextlib
import inspect
import io
import json
import marshal
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from itertools import islice, repeat
from typing import Any

# The last version that writes equal values as equal bytes.
VERSION = 2
CHUNK = 128
BATCH_BYTES = 1 << 18
MOST_BYTES = 1 << 30
MOST_OBJECTS = 12_000_000
MOST_PRINTED = 2000


class Overrun(BaseException):
    """A limit was passed. The rules' own `except Exception` lets it through."""


class Printed(io.StringIO):
    """Shows the start of what the rules print, since they are called millions of times."""

    def write(self, text: str) -> int:
        if self.tell() < MOST_PRINTED:
            super().write(text)
            ending = "\n(The rules print more, which is not shown.)\n"
            os.write(2, (text + ending * (self.tell() >= MOST_PRINTED)).encode(errors="replace"))
        return len(text)


def plain(value: Any) -> Any:
    """The same, in the types that marshal takes."""
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, (set, frozenset)):
        return frozenset(map(plain, value))
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes)):
        return tuple(map(plain, value))
    if value is None or value is ... or type(value) in (bool, int, float, str, bytes):
        return value
    raise TypeError(f"a position cannot hold a {type(value).__name__}")


def dump_plain(value: Any, version: int) -> bytes:
    return marshal.dumps(plain(value), version)


def gain(points: int, left: Any) -> Any:
    return ..., "gain", points, left


def again(left: Any) -> Any:
    return ..., "again", left


def parts(*lefts: Any) -> Any:
    return (..., "parts", *lefts)


def lost_return(function: ast.FunctionDef) -> int | None:
    """The line of a `return` whose value Python would drop, because the function also yields."""
    nodes: list[ast.AST] = list(function.body)
    for node in nodes:
        if not isinstance(node, (ast.FunctionDef, ast.Lambda)):
            nodes.extend(ast.iter_child_nodes(node))
    yields = any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in nodes)
    values = [it.value for it in nodes if yields and isinstance(it, ast.Return) and it.value]
    return next((it.lineno for it in values if getattr(it, "elts", getattr(it, "value", True))), None)


def numbers(constant: Any) -> list[int]:
    inner = getattr(constant, "co_consts", constant)
    if isinstance(inner, (tuple, frozenset)):
        return sorted({number for it in inner for number in numbers(it)})
    return [abs(inner)] if type(inner) is int and abs(inner) < 1 << 62 else []


class Driver:
    def __init__(self) -> None:
        # The rules get other streams, so that they cannot disturb the messages.
        self.requests, self.replies = globals()["requests"], os.fdopen(os.dup(1), "wb")
        for stream in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        sys.stdin, sys.stdout = io.StringIO(), Printed()
        sys.stderr = sys.stdout
        self.path, self.line, self.key = "", 1, b""
        self.call: object = None
        self.lock, self.hurry, self.started = threading.Lock(), False, 0.0
        self.seconds, self.steps, self.most_steps = 0.0, 0, 0
        self.dump: Callable[[Any, int], bytes] = marshal.dumps

    def serve(self) -> None:
        threading.Thread(target=self.watch, daemon=True).start()
        while length := int.from_bytes(self.requests.read(4), "little"):
            name, milliseconds, self.most_steps, *arguments = marshal.loads(self.requests.read(length))
            self.seconds, self.steps, self.key = milliseconds / 1000, 0, b""
            self.started, self.hurry, self.call = time.monotonic(), False, arguments
            sys.settrace(self.count if self.most_steps else None)
            try:
                status, body = b"+", getattr(self, name)(*arguments)
            except BaseException as error:  # Even `exit()` is the rules' fault.
                sys.settrace(None)
                status, body = self.describe(error, traceback.extract_tb(error.__traceback__))
            sys.settrace(None)
            self.reply(status, body)

    def reply(self, status: bytes, body: bytes) -> None:
        with self.lock:
            self.call = None
            sizes = b"".join(size.to_bytes(4, "little") for size in (self.steps, len(body)))
            self.replies.write(status + sizes + body)
            self.replies.flush()

    def describe(self, error: BaseException, stack: traceback.StackSummary) -> tuple[bytes, bytes]:
        lines = [self.line] + [it.lineno for it in stack if it.filename == self.path]
        status, cause = b"-", f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError):
            lines, cause = [error.lineno or 1], f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, MemoryError):
            status, cause = b"!", "this takes more than the limit of 1 GiB"
        elif isinstance(error, Overrun):
            status, cause = b"!", str(error)
        return status, json.dumps([lines[-1], cause, list(self.key[:100_000])]).encode()

    def count(self, *_: Any) -> Any:
        """Measures work in a way that is the same on every machine."""
        self.steps += 1
        if self.steps > self.most_steps:
            raise Overrun("this takes too long")
        return self.count

    def watch(self) -> None:
        last, since = None, 0.0
        while True:
            time.sleep(0.1)
            self.hurry = time.monotonic() - self.started > 1
            if self.call is None or self.call is not last:
                last, since = self.call, time.monotonic()
                continue
            error: BaseException = MemoryError()
            if time.monotonic() - since > self.seconds:
                error = Overrun(f"this has not finished after the limit of {self.seconds:g} s for one call")
            elif sys.getallocatedblocks() < MOST_OBJECTS:
                continue
            frame = sys._current_frames()[threading.main_thread().ident or 0]
            self.reply(b"x", self.describe(error, traceback.extract_stack(frame))[1])
            os._exit(1)

    def load(self, path: str, source: bytes) -> bytes:
        self.path = path
        sys.path.append(os.path.dirname(os.path.abspath(path)))
        is_utf16 = source[:2] in (b"\xff\xfe", b"\xfe\xff")
        tree = ast.parse(source.decode("utf-16") if is_utf16 else source, path)
        given = {name: (..., name) for name in ("WIN", "LOSE", "DRAW")}
        space: dict[str, Any] = dict(given, __name__="rules", __file__=path, gain=gain, again=again, parts=parts)
        code = compile(tree, path, "exec", dont_inherit=True)
        exec(code, space)

        names = [it for it in ast.walk(tree) if isinstance(it, ast.Name)]
        lines = {it.id: it.lineno for it in reversed(names) if isinstance(it.ctx, ast.Store)}
        lines.update((it.name, it.lineno) for it in tree.body if isinstance(it, ast.FunctionDef))
        found = {name: space.get(name) for name in ("INPUT", "CASES", "OUTPUT")}
        found["scores"] = space["gain"] is gain and any(it.id == "gain" for it in names)
        for node in tree.body:
            if isinstance(node, ast.FunctionDef) and node.name == "moves":
                found["lost_return"] = lost_return(node)
        self.functions: dict[str, Any] = {}
        for name in filter(space.__contains__, ("valid", "end", "moves")):
            self.line = lines.get(name, 1)
            # A cache would give a generator that is already used up.
            function = inspect.unwrap(space[name], stop=lambda it: not hasattr(it, "cache_info"))
            self.functions[name] = function
            found[name] = [
                [it.name, None if it.default is it.empty else list(dump_plain(it.default, VERSION))]
                for it in inspect.signature(function).parameters.values()
            ]
        found.update(lines=lines, names=list(space), numbers=numbers(code))
        return json.dumps(found, default=lambda _: {}).encode()

    def bind(self, calls: str) -> bytes:
        """Takes the source of three lambdas, which spread a position over each function's arguments."""
        self.moves, self.end, self.valid = eval(calls, self.functions)
        return b""

    def allows(self, values: bytes) -> bytes:
        verdict = self.valid(marshal.loads(values), 0)
        if verdict is None:
            raise TypeError("`valid` gave None, and must give True or False")
        return bytes([bool(verdict)])

    def each_move(self, key: bytes) -> Any:
        position, turn = marshal.loads(key), key[-1]
        if self.end and (ending := self.end(position, turn)) is not None:
            return [(..., "end", ending)]
        found = self.moves(position, turn)
        if type(found) is str:
            raise TypeError("`moves` returned one word, and must give a list of moves")
        return found or ()

    def expand(self, keys: list[bytes], ahead: int, has_turn: int, most_bytes: int) -> bytes:
        """With `ahead`, it goes on to so many of the positions found, which saves round trips."""
        out, asked, seen, versions = bytearray(), len(keys), set(keys), repeat(VERSION)
        for index, key in enumerate(keys):
            self.call = self.key = key
            start = len(out)
            try:
                if index >= asked:
                    out += marshal.dumps(key, VERSION)
                # One at a time, since the rules may change a list after they have yielded it.
                moves = map(self.dump, self.each_move(key), versions)
                while len(found := list(islice(moves, CHUNK))) == CHUNK:
                    out += b"".join(found)
                    if len(out) - start > most_bytes:
                        raise Overrun(f"the moves pass the limit of {most_bytes >> 20} MiB for one position")
                out += b"".join(found)
            except Exception as error:
                if index >= asked:
                    return bytes(out[:start])
                if not isinstance(error, ValueError) or self.dump is dump_plain:
                    raise
                self.dump = dump_plain
                return self.expand(keys[:asked], ahead, has_turn, most_bytes)
            out += b"0"
            if self.hurry or len(out) > BATCH_BYTES:
                break
            for move in found if len(keys) < asked + ahead else ():
                if has_turn:
                    move += b"\0" if key[-1] else b"\1"
                if len(move) == len(key) and move not in seen:
                    seen.add(move)
                    keys.append(move)
        return bytes(out)

    def locate(self, key: bytes, index: int) -> bytes:
        """The line that gave one move, or 0 if that cannot be told."""
        moves = iter(self.each_move(key))
        next(islice(moves, index, None))
        frame = getattr(moves, "gi_frame", None)
        return str(frame.f_lineno if frame else 0).encode()


if sys.platform == "linux":
    import resource

    with contextlib.suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
Driver().serve()
