import gc
import random
import weakref

from game.kinds import load_grid, write_grid
from tests.game.kakuro.samples import fill_at_random, stripes


def test_a_grid_is_read_once_but_few_of_the_largest_are_kept():
    texts = [write_grid(fill_at_random(stripes(128, 7), random.Random(n))) for n in range(5)]
    first = weakref.ref(load_grid("kakuro", texts[0]))
    assert load_grid("kakuro", texts[0]) is first()
    for text in texts[1:]:
        load_grid("kakuro", text)
    gc.collect()
    assert first() is None
