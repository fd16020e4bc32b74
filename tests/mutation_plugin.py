"""The pytest plugin that mutmut loads (see CONTRIBUTING.md): it keeps each mutant cheap."""

import os
import resource
import signal

import pytest
from hypothesis import Phase, settings

MEMORY = 2 << 30
TIMED_OUT = 36  # mutmut's exit code
OWN_TESTS = {
    "distlearn.context_free.tidy": ("substitutable", "short_grammar/"),
    "distlearn.context_free": ("context_free/",),
    "distlearn.learners.substitutable.strong": ("strong",),
    "distlearn.primes": ("strong", "primes/"),
    "distlearn": ("substitutable", "short_grammar/", "formalisms/", "variants", "graphs"),
}
"""From the start of a mutant's name to pieces of test paths. The first match counts."""


def mutant():
    name = os.environ.get("MUTANT_UNDER_TEST", "")
    return name if "__mutmut_" in name else None


@pytest.hookimpl(trylast=True)
def pytest_configure(config):
    quick = settings.get_profile("quick")
    settings.register_profile("mutation", quick, max_examples=10, phases=[Phase.generate])
    settings.load_profile("mutation")
    if name := mutant():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        signal.signal(signal.SIGPROF, lambda *_: os._exit(TIMED_OUT))
        pieces = next(own for start, own in OWN_TESTS.items() if name.startswith(start))
        own = [test for test in config.args if any(p in test.split("::")[0] for p in pieces)]
        config.args[:] = own or config.args


def pytest_runtest_setup():
    """Each test gets CPU time, not wall time, so that a busy machine kills no mutant."""
    if mutant():
        signal.setitimer(signal.ITIMER_PROF, float(os.environ.get("MUTANT_SECONDS", "3")))
