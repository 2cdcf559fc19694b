import pytest
from pydantic import TypeAdapter, ValidationError

from counterfoil_shop.order_numbers import IdFormats, spellings


@pytest.mark.parametrize("written", ["WO-10421", "wo 10421", "wo10421", "WO–10421", "WO #10421", "#10421", " 10421 "])
def test_a_number_is_read_however_it_is_typed(written):
    assert spellings(written, ["WO-#####"]) == ["WO-10421"]


@pytest.mark.parametrize("written", ["", "WO-", "WO-1042", "WO-104210", "XO-10421", "WO-1O421", "10421 please"])
def test_an_incomplete_or_foreign_number_is_never_completed(written):
    assert spellings(written, ["WO-#####"]) == []


def test_a_format_can_have_several_parts_and_leading_zeros():
    assert spellings("r26 007b", ["R##/###-B"]) == ["R26/007-B"]


def test_only_the_prefix_tells_formats_of_one_length_apart():
    formats = ["BK-####", "EB-####", "BK-#####"]
    assert spellings("1001", formats) == ["BK-1001", "EB-1001"]
    assert spellings("eb 1001", formats) == ["EB-1001"]


@pytest.mark.parametrize("formats", [[], ["WO-12345"]])
def test_a_shop_needs_a_format_with_digits(formats):
    with pytest.raises(ValidationError):
        TypeAdapter(IdFormats).validate_python(formats)
