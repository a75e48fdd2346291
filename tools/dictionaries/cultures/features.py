"""Writes the `features` property of every list of towns, from features.toml."""

import re
import tomllib
from pathlib import Path

from ..paths import LISTS_DIRECTORY

FEATURES_PATH = Path(__file__).with_name("features.toml")
FORMAT_VERSION = "1"


def build_feature_property(source: str) -> str:
    """Returns the `features` property of a source such as "de-ru"."""
    code, script = source.rsplit("-", 1)
    for culture in tomllib.loads(FEATURES_PATH.read_text(encoding="utf-8")).values():
        if code in culture["sources"].split() and script in culture:
            return "; ".join([FORMAT_VERSION, *(f"{name}: {templates}" for name, templates in culture[script].items())])
    raise ValueError(f"{FEATURES_PATH.name} has no templates for '{source}'")


def write_feature_properties() -> None:
    """Inserts or replaces the property after `kind`, so that it needs no rebuild of the towns themselves."""
    for path in LISTS_DIRECTORY.glob("towns-*.tsv"):
        property_line = f"#features\t{build_feature_property(path.stem.removeprefix('towns-'))}\n"
        text = re.sub("^#features\t.*\n", "", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        index = text.index("\n", text.index("#kind\t")) + 1
        path.write_text(text[:index] + property_line + text[index:], encoding="utf-8", newline="\n")
