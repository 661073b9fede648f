from hypothesis import given
from hypothesis import strategies as st

from lusoria.ui.markup import el
from tests.support.driver import elements

hostile = st.lists(st.sampled_from(["<b>", "</p>", '"', "'", "&lt;", " x=", "<!--", "a"])).map(
    "".join
)


@given(hostile)
def test_text_stays_text_in_children_and_attributes(text):
    assert elements(el("p", text, [text], title=text)) == [{"tag": "p", "title": text}]


def test_joining_markup_to_a_plain_string_does_not_make_it_trusted():
    assert elements(el("p", el("b") + "<i>")) == [{"tag": "p"}]
