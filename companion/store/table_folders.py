"""Where each table keeps its set-up, its calibration and its preferences. Tables share all else in the data folder."""

from pathlib import Path


def table_folder(data_folder: Path, table: int) -> Path:
    """Table 0 is that of a program which has only one."""
    return data_folder / "tables" / str(table) if table else data_folder


def table_folders(data_folder: Path) -> list[Path]:
    return [data_folder, *sorted(data_folder.glob("tables/*/"))]
