"""Property tests are seeded and quick by default; `-m deep` runs them long and unseeded."""

from hypothesis import HealthCheck, settings

UNTIMED = {"deadline": None, "database": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("quick", max_examples=100, derandomize=True, **UNTIMED)
settings.register_profile("deep", max_examples=3000, **UNTIMED)


def pytest_configure(config):
    settings.load_profile("deep" if config.getoption("markexpr") == "deep" else "quick")


def pytest_itemcollected(item):
    """A deep run includes every property test."""
    is_property = hasattr(getattr(item, "obj", None), "hypothesis")
    if is_property and item.config.getoption("markexpr") == "deep":
        item.add_marker("deep")
