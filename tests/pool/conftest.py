from tests.window.fixtures import direct, drive  # noqa: F401
