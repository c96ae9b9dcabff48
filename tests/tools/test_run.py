import sys
from unittest.mock import patch

import pytest

from tools import run


@pytest.mark.parametrize(("minor", "answer"), [(10, "3.11 or later"), (14, "no command"), (20, "no command")])
def test_only_an_old_python_is_refused(minor, answer):
    with patch.object(run, "prepare"), patch.object(sys, "version_info", (3, minor, 0)):
        assert answer in run.main(["gremlin"])
