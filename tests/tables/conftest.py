import pytest

from helpers.tables import read_table


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        file = tmp_path / "table.csv"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(file, **options)

    return read
