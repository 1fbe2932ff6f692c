"""Run ``python -m cardnight._library.count_seats`` after changing the shipped variants."""

from pathlib import Path

from .shipped import seats, variant_texts

FILE = Path(__file__).with_name("seats.json")


def counted_afresh() -> str:
    rows = [f'  "{name}": {seats(text)}' for name, text in sorted(variant_texts().items())]
    return "{\n" + ",\n".join(rows) + "\n}\n"


if __name__ == "__main__":
    FILE.write_text(counted_afresh(), "utf-8")
