"""What a player reads is in `words/`, and not in the code that draws it."""

import ast
import re

import pytest

from tools import ROOT

PLAYER_TEXT = re.compile(r"^[A-Z][a-z]|[A-Za-z] | [A-Za-z]")
"""A capitalised word, or a letter beside a space, which also finds the pieces of an f-string."""


def player_text(source):
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    annotations = {getattr(node, field, None) for node in nodes for field in ("annotation", "returns")}
    literals = (node for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    exempt = docstrings | annotations
    return [node for node in literals if node not in exempt and PLAYER_TEXT.search(node.value)]


@pytest.mark.parametrize("package", ["scenes", "ui"])
def test_no_literal_looks_like_player_text(package):
    paths = sorted((ROOT / package).rglob("*.py"))
    found = [
        f"{path.relative_to(ROOT)}:{node.lineno}: {node.value!r}"
        for path in paths
        for node in player_text(path.read_text(encoding="utf-8"))
    ]
    assert paths
    assert not found, "Move these to words/:\n" + "\n".join(found)


@pytest.mark.parametrize("literal", ['"Done"', '"too dear"', 'f"{name} stakes"', 'f"night {number}"'])
def test_the_search_notices_player_text(literal):
    assert player_text(f"draw({literal})")
