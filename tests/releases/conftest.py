from tests.lan.conftest import office, sealed_office  # noqa: F401
