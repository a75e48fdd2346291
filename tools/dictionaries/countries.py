"""Builds the table of country codes and English and Russian names that the list parser recognises."""

import json
from pathlib import Path

from .paths import COUNTRIES_PATH
from .sources import ISO_COUNTRIES, fetch_source

# Model-labelled common, former and official names missing from the package. Each line is a code, then its names.
EXTRA_NAMES_PATH = Path(__file__).with_name("country-names.tsv")


def build_countries() -> None:
    package_directory = fetch_source(ISO_COUNTRIES) / "package"
    names_by_code = {
        code: [alpha3_code] for code, alpha3_code, *_ in json.loads((package_directory / "codes.json").read_bytes())
    }
    for language in ("en", "ru"):
        for code, names in json.loads((package_directory / "langs" / f"{language}.json").read_bytes())[
            "countries"
        ].items():
            names_by_code[code] += [names] if isinstance(names, str) else names
    # The package assigns "Congo" to both CD and CG; ISO 3166 assigns it to CG only.
    names_by_code["CD"].remove("Congo")
    for line in EXTRA_NAMES_PATH.read_text(encoding="utf-8").splitlines():
        code, *extra_names = line.split("\t")
        names_by_code[code] += extra_names
    lines = ("\t".join(dict.fromkeys([code, *names])) for code, names in sorted(names_by_code.items()))
    COUNTRIES_PATH.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
