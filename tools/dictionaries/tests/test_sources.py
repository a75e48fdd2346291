import pytest

from dictionaries.sources import Source, SourceError, verify_checksum

SAMPLE_SOURCE = Source("npm", "abc", "1", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")


def test_verify_checksum_rejects_modified_archive(tmp_path):
    archive_path = tmp_path / "abc.tgz"
    archive_path.write_bytes(b"abc")
    verify_checksum(SAMPLE_SOURCE, archive_path)
    archive_path.write_bytes(b"abd")
    with pytest.raises(SourceError, match="abc.tgz has SHA-256"):
        verify_checksum(SAMPLE_SOURCE, archive_path)
