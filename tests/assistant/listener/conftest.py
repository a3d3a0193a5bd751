import itertools

import pytest

from tests.support.talk import Talk


@pytest.fixture
def table_of(tmp_path):
    numbers = itertools.count()
    opened = []

    def open_table(name, **settings):
        opened.append(Talk(tmp_path / f"{next(numbers)}.db", name, **settings))
        return opened[-1]

    yield open_table
    for talk in opened:
        talk.table.close()


@pytest.fixture
def squad(table_of):
    return table_of("squad")


@pytest.fixture
def solo(table_of):
    return table_of("solo")
