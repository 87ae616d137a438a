import pytest

from game.errors import ChartError
from game.sizes import Oblong, dimensions, read_size


@pytest.mark.parametrize("text", ["11x17", "11X17", " 11 × 17 ", "11*17", "11 by 17"])
def test_an_oblong_is_read_as_people_type_it(text):
    assert read_size(text) == Oblong(columns=11, rows=17)


@pytest.mark.parametrize("size", [15, Oblong(11, 17)])
def test_a_size_reads_back_from_both_of_its_written_forms(size):
    assert read_size(str(size)) == read_size(dimensions(size)) == size


@pytest.mark.parametrize("text", ["", "x17", "11x", "7x7x7", "-7", "7.5", "9" * 5000])
def test_anything_else_is_refused_with_an_example(text):
    with pytest.raises(ChartError, match="such as 11x17"):
        read_size(text)
