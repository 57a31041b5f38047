from tests.tui.app.conftest import no_tables_nearby, painted_only_when_read

__all__ = ["no_tables_nearby", "painted_only_when_read"]
