import pytest

from ai.messages import Message
from games.engine.errors import InputError
from games.engine.xml_import.elements import read_xml


def ids_in(text):
    """Returns the ids of a message and of all the messages among its values."""
    if not isinstance(text, Message):
        return set()
    return {text.id}.union(*map(ids_in, text.values.values()))


@pytest.mark.parametrize(
    ("xml", "ids"),
    [
        ("<a><b/></a>", {"in <{tag}>: {problem}", "unknown {what} {name!r}", "element"}),
        ("<a>1,5</a>", {"{text!r} is not a number", "write decimals with a point, not a comma"}),
        ("<a>-1</a>", {"in <{tag}>: {text} must be {bounds}", "{low:g} or more"}),
        ("<a>{b}</a>", {"{text!r} is not a number"}),
        ("<a>& </a>", {"not valid XML: {reason}{hint}", "; inside a value, write < as &lt; and & as &amp;"}),
    ],
)
def test_every_part_of_an_error_can_be_translated(xml, ids):
    with pytest.raises(InputError) as caught:
        read_xml(xml.encode(), "{name}.xml").allow().number()
    assert ids <= ids_in(str(caught.value))
