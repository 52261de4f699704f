"""Changes single values in a YAML text. Every other character stays, and so do comments and layout."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

import yaml

from ai.schema import Location, keyword

Span: TypeAlias = tuple[int, int]  # where some characters start and end in a text


class Scalar(NamedTuple):
    location: Location
    value: str
    span: Span  # it includes any quotes, and an anchor such as `&name`


def scalars(text: str) -> Iterator[Scalar]:
    """Yields the values of a text that has been read before. An alias has the span of its anchor."""

    def below(node: yaml.Node, location: Location) -> Iterator[Scalar]:
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                yield from below(value, (*location, keyword(key.value)))
        elif isinstance(node, yaml.SequenceNode):
            for index, item in enumerate(node.value):
                yield from below(item, (*location, index))
        else:
            yield Scalar(location, node.value, (node.start_mark.index, node.end_mark.index))

    root = yaml.compose(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return below(root, ()) if root else iter(())


def spliced(text: str, changes: Mapping[Span, str]) -> str:
    """Replaces the characters in each span. The spans must not overlap."""
    parts, done = [], 0
    for (start, end), new in sorted(changes.items()):
        parts += [text[done:start], new]
        done = end
    return "".join([*parts, text[done:]])


def encoded_like(original: bytes, text: str) -> bytes:
    """Encodes an edited text as UTF-8, with the line endings that its file had."""
    return (text.replace("\n", "\r\n") if b"\r" in original else text).encode()
