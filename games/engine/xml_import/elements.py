"""Reads XML into elements that know their line, and refuses what a format does not have."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException, sax

from ai.messages import N_
from ai.schema import DECIMAL_COMMA, unknown
from games.engine.errors import InputError
from games.engine.files.documents import MAX_DEPTH, MAX_VALUES
from games.engine.files.formats import decode


@dataclass
class Element:
    """Tags and attributes are matched in any letter case."""

    tag: str
    source: str  # what to call the file in messages
    line: int
    written: dict[str, str]  # its attributes, just as the file has them
    children: list["Element"] = field(default_factory=list)
    text: str = ""
    _checked: bool = field(default=False, compare=False)

    @cached_property
    def attributes(self) -> dict[str, str]:
        """With their names in lower case."""
        return {name.lower(): value.strip() for name, value in self.written.items()}

    @property
    def value(self) -> str | None:
        """Its text. `NULL` and an empty element mean none."""
        text = self.text.strip()
        return None if text.upper() in ("", "NULL") else text

    def named(self, *tags: str) -> bool:
        return self.tag.lower() in map(str.lower, tags)

    def remark(self, text: str) -> str:
        return f"{self.source}:{self.line}: {text}"

    def error(self, problem: str) -> InputError:
        return InputError(self.remark(problem))

    def allow(self, *tags: str, attributes: Iterable[str] = ()) -> "Element":
        """Refuses any other child or attribute."""
        for child in self.children:
            if not child.named(*tags):
                raise child.error(f"in <{self.tag}>: " + unknown("element", child.tag, tags))
        self.allow_attributes(*attributes)
        if tags:
            self.refuse_text()
        self._checked = True
        return self

    def refuse_unread(self) -> None:
        """Every element below that `allow` has not seen holds a plain value, and may have nothing else."""
        for element in self.walk():
            if not element._checked:
                element.allow()

    def refuse_text(self) -> None:
        if self.value is not None:
            raise self.error(
                N_(
                    "in <{tag}>: the text {split!r} means nothing here",
                    tag=self.tag,
                    split=self.value.split()[0][:40],
                )
            )

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def allow_attributes(self, *names: str) -> None:
        seen = set()
        for name in self.written:
            if name.lower() not in map(str.lower, names) and not name.lower().startswith(("xmlns", "xsi:")):
                raise self.error(f"in <{self.tag}>: " + unknown("attribute", name, names))
            if name.lower() in seen:
                raise self.error(
                    N_("in <{tag}>: the attribute {name!r} is given twice", tag=self.tag, name=name)
                )
            seen.add(name.lower())

    def find(self, tag: str) -> "Element":
        """The one child so called. If there is none, an empty one stands in."""
        found = [child for child in self.children if child.named(tag)]
        if len(found) > 1:
            raise found[1].error(
                N_("a second <{tag}> (the first is on line {line})", tag=tag, line=found[0].line)
            )
        return found[0] if found else Element(tag, self.source, self.line, {})

    def required(self) -> str:
        if self.value is None:
            raise self.error(N_("<{tag}> is missing or empty", tag=self.tag))
        return self.value

    def attribute(self, name: str) -> str:
        if not self.attributes.get(name.lower()):
            raise self.error(N_("<{tag}> needs the attribute {name}", tag=self.tag, name=name))
        return self.attributes[name.lower()]

    def choice(self, text: str, *choices: str) -> str:
        """`text` as the one of `choices` that it spells."""
        for choice in choices:
            if text.lower() == choice.lower():
                return choice
        raise self.error(f"in <{self.tag}>: " + unknown("value", text, choices))

    def flag(self, attribute: str) -> bool:
        return self.choice(self.attributes.get(attribute.lower()) or "NO", "YES", "NO") == "YES"

    def number(self, text: str | None = None, least: float = 0, most: float = math.inf) -> float:
        """`text`, by default its own, as a number."""
        text = self.required() if text is None else text
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            hint = f"; {DECIMAL_COMMA}" if re.fullmatch(r"-?\d+,\d+", text) else ""
            raise self.error(
                N_("in <{tag}>: {text!r} is not a number{hint}", tag=self.tag, text=text[:40], hint=hint)
            )
        if not least <= number <= most:
            bounds = f"{least:g} or more" if most == math.inf else f"from {least:.10g} to {most:.10g}"
            raise self.error(
                N_("in <{tag}>: {text} must be {bounds}", tag=self.tag, text=text, bounds=bounds)
            )
        return number

    def whole(self, text: str | None = None, least: float = 0, most: float = math.inf) -> int:
        number = self.number(text, least, most)
        if not number.is_integer():
            raise self.error(
                N_("in <{tag}>: {text} must be a whole number", tag=self.tag, text=text or self.value)
            )
        return int(number)


class _Builder(ContentHandler):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.open = [Element("", source, 1, {})]
        self._texts: list[list[str]] = [[]]  # of each open element
        self._count = 0

    def setDocumentLocator(self, locator: Locator) -> None:
        self._place = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        element = Element(name, self.open[0].source, self._place.getLineNumber() or 1, dict(attrs.items()))
        self._count += 1
        if self._count > MAX_VALUES or len(self.open) > MAX_DEPTH:
            raise element.error(
                N_("more than {limit:,} elements or {limit2} levels", limit=MAX_VALUES, limit2=MAX_DEPTH)
            )
        self.open[-1].children.append(element)
        self.open.append(element)
        self._texts.append([])

    def endElement(self, name: str) -> None:
        self.open.pop().text = "".join(self._texts.pop())

    def characters(self, content: str) -> None:
        if content.strip():
            self._texts[-1].append(content)


def read_xml(data: bytes, source: str) -> Element:
    # The text is decoded already, and editors often leave the declared encoding wrong.
    text = re.sub(
        r"<\?xml\s[^>]*\?>", lambda found: "\n" * found[0].count("\n"), decode(data, source), count=1
    )
    if text.count("\n") > 2 * MAX_VALUES:
        raise InputError("{source}: more than {value:,} lines", source=source, value=2 * MAX_VALUES)
    builder = _Builder(source)
    try:
        sax.parseString(text.encode(), builder, forbid_dtd=True)
    except SAXParseException as error:
        hint = "; inside a value, write < as &lt; and & as &amp;" if "token" in error.getMessage() else ""
        raise InputError(
            "{source}:{getlinenumber}: not valid XML: {getmessage}{hint}",
            source=source,
            getlinenumber=error.getLineNumber(),
            getmessage=error.getMessage(),
            hint=hint,
        ) from None
    except DefusedXmlException:
        line = text[: text.find("<!DOCTYPE")].count("\n") + 1
        raise InputError(
            "{source}:{line}: a DOCTYPE, and the entities in one, are not supported", source=source, line=line
        ) from None
    return builder.open[0].children[0]
