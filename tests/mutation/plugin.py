"""Mutation testing of the checkers, as a pytest plugin: see CONTRIBUTING.md.

The tests run once, to find the lines that each reaches. Then each mutant gets a forked process,
in which the changed function's code is swapped in, and the tests that reach its line.
"""

import ast
import gc
import os
import resource
import signal
import sys
import time
from collections import Counter, defaultdict
from functools import lru_cache, partial
from importlib import import_module
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType, FunctionType

import pytest
from hypothesis import Phase, settings

from .mutants import mutants

ROOT = Path(__file__).parents[2]
FOLDERS = ("reference/distlearn/certificates", "proofs/distlearn_proofs/certificates")
FOR_A_READER = ("_text.py", "wording.py")
MEMORY = 2 << 30
SECONDS_FOR_A_MUTANT = 1.0
"""The quickest tests that reach a mutant are run, until they would take longer than this."""


def pytest_addoption(parser):
    parser.addoption("--mutate", action="append", metavar="TEXT", help="files whose path has it")
    parser.addoption("--survivors", action="store_true", help="skip those killed or listed")


@pytest.hookimpl(trylast=True)
def pytest_configure(config):
    quick = settings.get_profile("quick")
    phases = [Phase.explicit, Phase.generate]
    settings.register_profile("mutation", quick, max_examples=10, phases=phases)
    settings.load_profile("mutation")
    config.pluginmanager.register(Mutation(config))


def harmless():
    """The kind of each survivor that has been read."""
    kinds = {}
    for path in sorted(Path(__file__).with_name("harmless").glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                kind, name = line.split(maxsplit=1)
                kinds[name] = kind
    return kinds


def checkers():
    """Each file, with the name of its module."""
    paths = (path for folder in FOLDERS for path in sorted((ROOT / folder).rglob("[a-z]*.py")))
    return {
        path: ".".join(path.relative_to(ROOT).with_suffix("").parts[1:])
        for path in paths
        if not path.name.endswith(FOR_A_READER)
    }


def label(module, mutant):
    return f"{module.replace('.certificates', '').replace('distlearn_', '')} {mutant.name}"


def outermost(code):
    """The code of a module's functions and methods, in order."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from [inner] if inner.co_flags & CO_OPTIMIZED else outermost(inner)


class Mutation:
    def __init__(self, config):
        self.config, wanted = config, config.getoption("mutate") or [""]
        self.files = {p: m for p, m in checkers().items() if any(w in str(p) for w in wanted)}
        self.reaching = defaultdict(set)
        self.seconds = {}
        self.confirmed = set()
        self.is_child = False
        self.report = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call):
        if self.is_child and call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            os._exit(1)

    def pytest_runtestloop(self, session):
        for module in self.files.values():
            import_module(module)
        for item in session.items:
            self.trace(item)
        if session.testsfailed or not session.items:
            return True
        everything = gc.get_objects()
        self.functions = [each for each in everything if type(each) is FunctionType]
        cached = type(lru_cache(print))
        caches = (each for each in everything if type(each) is cached)
        self.caches = [each for each in caches if "certificates" in str(each.__module__)]
        gc.freeze()
        counts = sum((self.mutate(*each) for each in self.files.items()), Counter())
        self.report.append(", ".join(f"{n:,} {kind}" for kind, n in sorted(counts.items())))
        session.testsfailed += counts["unread"]
        return True

    def pytest_terminal_summary(self, terminalreporter):
        terminalreporter.write("\n".join(["", *self.report, ""]))

    def trace(self, item):
        names, lines = set(map(str, self.files)), set()

        def on_line(frame, *_):
            lines.add((frame.f_code.co_filename, frame.f_lineno))
            return on_line

        start = time.process_time()
        sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in names else None)
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        sys.settrace(None)
        self.seconds[item] = time.process_time() - start
        for line in lines:
            self.reaching[line].add(item)

    def mutate(self, path, module):
        tree, counts, kinds = ast.parse(path.read_text(encoding="utf-8")), Counter(), harmless()
        before, killers = self.config.cache.get(f"mutation/{module}", {}), {}
        for mutant in list(mutants(tree)):
            name = label(module, mutant)
            if self.config.getoption("survivors") and (name in before or name in kinds):
                killer = before.get(name)
            else:
                tests = self.tests_for(path, mutant, before.get(name), killers.values())
                killer = self.killer(tests, partial(self.install, path, tree, mutant))
                self.confirm([test for test in tests if test.nodeid == killer])
            if killer is not None:
                killers[name] = killer
            elif name not in kinds:
                self.report.append(f"{mutant.lines[-1]:4} {name}")
            counts["killed" if killer else kinds.get(name, "unread")] += 1
        self.config.cache.set(f"mutation/{module}", killers)
        return counts

    def tests_for(self, path, mutant, last_killer, killers):
        """Its last killer goes first, and then those of its neighbours."""
        reaching = set().union(*(self.reaching[str(path), line] for line in mutant.lines))
        tests, spent, likely = [], 0, list(killers)[-3:]
        for item in sorted(reaching, key=lambda item: (self.seconds[item], item.nodeid)):
            spent += self.seconds[item]
            if spent < SECONDS_FOR_A_MUTANT or not tests or item.nodeid == last_killer:
                tests.append(item)
        return sorted(tests, key=lambda t: (t.nodeid != last_killer, t.nodeid not in likely))

    def confirm(self, tests):
        """A test that cannot run twice would seem to kill every mutant."""
        if failing := self.killer(set(tests) - self.confirmed, lambda: None):
            raise pytest.UsageError(f"{failing} fails when it is run again without a mutant")
        self.confirmed.update(tests)

    def killer(self, tests, prepare):
        """The first test that fails, or never ends."""
        if not tests:
            return None
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                self.is_child = True
                resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
                self.config.pluginmanager.unregister(name="terminalreporter")
                prepare()
                for cache in self.caches:
                    cache.cache_clear()
                for item in tests:
                    os.write(writing, f"{item.nodeid}\n".encode())
                    signal.setitimer(signal.ITIMER_PROF, 1 + 5 * self.seconds[item])
                    item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
            finally:
                os._exit(0)  # a mutant that cannot be installed counts as a survivor
        os.close(writing)
        with open(reading, encoding="utf-8") as begun:
            names = begun.read().splitlines()
        return names[-1] if os.waitpid(child, 0)[1] and names else None

    def install(self, path, tree, mutant):
        old = outermost(compile(tree, str(path), "exec"))
        setattr(mutant.parent, mutant.field, mutant.value)
        new = outermost(compile(ast.fix_missing_locations(tree), str(path), "exec"))
        changed = {code: other for code, other in zip(old, new, strict=True) if code != other}
        for function in self.functions:
            if function.__code__.co_filename == str(path) and function.__code__ in changed:
                function.__code__ = changed[function.__code__]
