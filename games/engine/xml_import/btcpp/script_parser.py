"""Parses the scripting language of BehaviorTree.CPP. Formulas become Python syntax trees, as conditions do."""

import ast
import functools
import itertools
from dataclasses import dataclass
from typing import Any

from ai.conditions import MAX_LENGTH
from ai.messages import N_
from ai.schema import DECIMAL_COMMA, LONGEST_NAME, DefinitionError
from games.engine.xml_import.btcpp.names import ARITHMETIC, COMPARISONS, LARGEST_INTEGER

# From the loosest operator to the tightest.
_GRAMMAR = r"""
    script: statement (";" statement)* ";"?
    statement: NAME ASSIGN formula | formula
    ?formula: logic | logic "?" formula ":" formula -> choice
    ?logic: comparison (LOGIC comparison)*
    ?comparison: sum (COMPARE sum)*
    ?sum: product ((PLUS | MINUS) product)*
    ?product: unary (TIMES unary)*
    ?unary: atom | MINUS unary -> minus | "!" unary -> negation
    ?atom: NAME -> name | PLUS? NUMBER -> number | "(" formula ")"

    ASSIGN.2: /[-+*\/:]?=(?!=)/
    COMPARE.2: /[<>]=?|[=!]=/
    LOGIC: "&&" | "||"
    PLUS: "+"
    MINUS: "-"
    TIMES: "*" | "/"
    NAME: /@?[^\W\d]\w*/
    NUMBER: /0[xX][0-9a-fA-F]+|[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?/
    %ignore /\s+/
"""
_AMBIGUOUS = N_("versions of BehaviorTree.CPP disagree about {sign} after {earlier}; add brackets")
_WORDS = {"and": "&&", "or": "||", "not": "!"}


@dataclass(frozen=True)
class Statement:
    """`n += 1` has the value `n + 1`. A formula that stands alone has no target."""

    value: ast.expr
    target: str | None = None
    creates: bool = False  # only `:=` may be the first to set an entry


def parse_script(code: str) -> list[Statement]:
    from lark import UnexpectedCharacters, UnexpectedToken  # slow to import

    try:
        statements: list[Statement] = _parser().parse(code)
    except UnexpectedCharacters as error:
        raise _unreadable(error.char) from None
    except UnexpectedToken as error:
        raise _unreadable(str(error.token)) from None
    for statement in statements:
        if sum(isinstance(part, ast.expr) for part in ast.walk(statement.value)) > MAX_LENGTH // 3:
            raise DefinitionError("a condition may be at most {limit} characters long", limit=MAX_LENGTH)
    return statements


def _unreadable(text: str) -> DefinitionError:
    if not text:
        return DefinitionError("the script ends too early")
    if text == ",":
        return DefinitionError(DECIMAL_COMMA)
    if text in ("'", '"', "&", "|", "^", "~"):
        return DefinitionError("text and bitwise operators are not supported in a script")
    if text in _WORDS:
        return DefinitionError("in a script, write {word} for {text!r}", word=_WORDS[text], text=text)
    return DefinitionError("cannot read the script at {text!r}", text=text[:LONGEST_NAME])


@functools.cache
def _parser() -> Any:
    from lark import Lark

    return Lark(_GRAMMAR, start="script", parser="lalr", transformer=_SyntaxBuilder())


class _SyntaxBuilder:
    """The parser calls the method that is named after a rule, with the parts that the rule matched."""

    def script(self, parts: list[Statement]) -> list[Statement]:
        return parts

    def statement(self, parts: list[Any]) -> Statement:
        if len(parts) == 1:
            return Statement(parts[0])
        name, sign, value = str(parts[0]), parts[1][0], parts[2]
        if sign in ARITHMETIC:
            value = ast.BinOp(ast.Name(name), ARITHMETIC[sign](), value)
        return Statement(value, name, creates=sign == ":")

    def choice(self, parts: list[ast.expr]) -> ast.expr:
        return ast.IfExp(*parts)

    def logic(self, parts: list[Any]) -> ast.expr:
        terms, signs = parts[::2], parts[1::2]
        joined = signs.index("||") if "||" in signs else len(signs)
        if "&&" in signs[joined:]:  # version 4.8 goes from left to right, and later ones take && first
            raise DefinitionError(_AMBIGUOUS, sign="&&", earlier="||")
        first = ast.BoolOp(ast.And(), terms[: joined + 1]) if joined else terms[0]
        return ast.BoolOp(ast.Or(), [first, *terms[joined + 1 :]]) if "||" in signs else first

    def comparison(self, parts: list[Any]) -> ast.expr:
        return ast.Compare(parts[0], [COMPARISONS[sign]() for sign in parts[1::2]], parts[2::2])

    def sum(self, parts: list[Any]) -> ast.expr:
        signs = parts[1::2]
        for sign, following in itertools.pairwise(signs):
            if sign in ("-", "/"):  # version 4.8 takes 8 - 4 - 2 as 8 - (4 - 2)
                raise DefinitionError(_AMBIGUOUS, sign=following, earlier=sign)
        result: ast.expr = parts[0]
        for sign, term in zip(signs, parts[2::2], strict=True):
            result = ast.BinOp(result, ARITHMETIC[sign](), term)
        return result

    product = sum

    def minus(self, parts: list[Any]) -> ast.expr:
        return ast.UnaryOp(ast.USub(), parts[1])

    def negation(self, parts: list[Any]) -> ast.expr:
        return ast.UnaryOp(ast.Not(), parts[0])

    def name(self, parts: list[str]) -> ast.expr:
        return ast.Name(str(parts[0]))

    def number(self, parts: list[str]) -> ast.expr:
        """A number stays an integer or a real as it was written, since an entry takes its type from it."""
        text = str(parts[-1])
        base = 16 if text.lower().startswith("0x") else 10 if text.isdigit() else None
        if len(text) <= LONGEST_NAME:
            number = int(text, base) if base else float(text)
            if number < (LARGEST_INTEGER if base else 1e300):
                return ast.Constant(number)
        raise DefinitionError("the number {text!r} is too large", text=text[:LONGEST_NAME])
