import pytest

pytest.register_assert_rewrite("support.conformance", "support.pages", "support.server")
