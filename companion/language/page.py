"""The catalogue as JSON, for web/static/words.js to fill in."""

from functools import cache
from typing import Any

from fluent.syntax import ast

from companion.language import ENGLISH, LANGUAGES
from companion.language.catalogue import catalogue, resource


def _part(element: ast.SyntaxNode) -> object:
    match element:
        case ast.TextElement():
            return element.value
        case ast.StringLiteral():
            return element.parse()["value"]
        case ast.Placeable():
            return _part(element.expression)
        case ast.VariableReference():
            return {"blank": element.id.name}
        case ast.MessageReference(attribute=None):
            return {"message": element.id.name}
        case ast.SelectExpression(selector=ast.VariableReference() as selector):
            variants = {_key(variant): _parts(variant.value) for variant in element.variants}
            default = next(_key(variant) for variant in element.variants if variant.default)
            return {"blank": selector.id.name, "variants": variants, "default": default}
    raise ValueError(f"A catalogue can't use Fluent's {type(element).__name__}.")


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def _parts(pattern: ast.Pattern) -> list[object]:
    return [_part(element) for element in pattern.elements]


def messages(language: str) -> dict[str, list[Any]]:
    """Those of that one file."""
    entries = resource(language).body
    return {entry.id.name: _parts(entry.value) for entry in entries if isinstance(entry, ast.Message) and entry.value}


@cache
def for_page(language: str) -> dict[str, object]:
    return {
        "language": language,
        "languages": {code: catalogue(code).text("language-name") for code in LANGUAGES},
        "messages": messages(ENGLISH) | messages(language),
    }
