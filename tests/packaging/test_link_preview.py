import struct

import pytest

from tests.support.driver import elements
from tooling import link_preview
from tooling.environment import SetupError


def tags(url):
    page = link_preview.with_tags(b"<head></head>", url).decode()
    return {each["property"]: each["content"] for each in elements(page) if "property" in each}


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_the_image_has_a_whole_address_and_its_true_size(ending):
    found = tags("https://example.org/a&b" + ending)
    assert found["og:url"] == "https://example.org/a&b/"
    assert found["og:image"] == "https://example.org/a&b/link-preview.png"
    size = struct.unpack(">II", link_preview.IMAGE.read_bytes()[16:24])
    assert (int(found["og:image:width"]), int(found["og:image:height"])) == size


def test_without_an_address_none_is_made_up():
    assert "og:url" not in tags("")
    assert tags("")["og:image"] == "link-preview.png"


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "https://a/#rota", "http://["])
def test_a_wrong_address_is_refused(url):
    with pytest.raises(SetupError, match="address must be like"):
        tags(url)
