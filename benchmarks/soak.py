"""Whole rendered games, refereed with nobody touching the computer: `python -m benchmarks.soak --set tuning`."""

import argparse
import json
import statistics
from pathlib import Path

import cv2

from benchmarks.looks import looks_at, stored_looks
from benchmarks.marking import Json, Marks, marked
from benchmarks.referees import plan_of, refereed, refereed_by_commit
from datasets.family.films import film_file, is_rendered, rendered
from datasets.family.games import SETS

BY_MANNER = ("flips", "wrong", "lost", "silent runs", "questions", "false accusations", "cards misplaced")


def truth_beside(film: Path) -> Json:
    return dict(json.loads(film.with_suffix(".json").read_text()))


def _run_file(film: Path, run: str) -> Path:
    return film.parent / "runs" / run / f"{film.stem}.json"


def _kept(film: Path, run: str) -> list[Json] | None:
    file = _run_file(film, run)
    is_of_this_film = file.exists() and file.stat().st_mtime >= film.stat().st_mtime
    return list(json.loads(file.read_text())) if is_of_this_film else None


def _told(film: Path, options: argparse.Namespace) -> list[Json]:
    """What a commit says never changes, so it is asked only once."""
    flags = truth_beside(film)["flags"]
    if not options.commit:
        plan = plan_of(flags)
        told = refereed(plan, looks_at(film, plan.deck, options.stale))
    elif (kept := _kept(film, options.commit)) is not None:
        return kept
    else:
        told = refereed_by_commit(options.commit, film, flags)
    file = _run_file(film, options.commit or options.name)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(told))
    return told


def _is_ready(number: int, options: argparse.Namespace) -> bool:
    film = film_file(options.set, number)
    if not is_rendered(options.set, number):
        return False
    return _kept(film, options.commit) is not None if options.commit else bool(stored_looks(film, options.stale))


def figures(marks: Marks) -> dict[str, str]:
    tally, delays = marks.tally, marks.delays if len(marks.delays) > 1 else [0.0, 0.0]

    def share(part: str, whole: str) -> str:
        return f"{tally[part]} of {tally[whole]}"

    return {
        "flips": str(tally["flips"]),
        "wrong calls": str(tally["wrong"]),
        "lost calls": str(tally["lost"]),
        "runs of silent faults": f"{tally['silent runs']} ({tally['silent faults']} calls)",
        "questions": f"{tally['questions']} ({100 * tally['questions'] / max(tally['flips'], 1):.1f} in 100)",
        "stuck games": str(tally["stuck"]),
        "games that end right": share("games right", "games"),
        "... with every flip shown": share("games all shown right", "games all shown"),
        "wars counted wrongly": share("wars miscounted", "wars"),
        "fouls named": share("fouls named", "fouls"),
        "false accusations": str(tally["false accusations"]),
        "cards given to the wrong seat": share("cards misplaced", "cards read"),
        "delay, median and 95%": f"{statistics.median(delays):.2f}, {statistics.quantiles(delays, n=20)[-1]:.2f} s",
        "calls over 2.5 s late": str(tally["late"]),
    }


def _total(games: list[Marks]) -> Marks:
    total = Marks()
    for marks in games:
        total.add(marks)
    return total


def _print_runs(runs: dict[str, list[Marks]]) -> None:
    columns = [figures(_total(games)) for games in runs.values()]
    print(f"\n{'':30}", *(f"{name:>20}" for name in runs))
    for name in columns[0]:
        print(f"{name:30}", *(f"{column[name]:>20}" for column in columns))


def _print_manners(total: Marks) -> None:
    print(f"\n{'':16}", *BY_MANNER, sep="  ")
    for manner, tally in sorted(total.by_manner.items()):
        print(f"{manner:16}", *(f"{tally[name]:{len(name)}}" for name in BY_MANNER), sep="  ")


def _print_pairs(games: dict[Path, Marks], name: str, other: str) -> None:
    kept = {film: told for film in games if (told := _kept(film, other)) is not None}
    ours, theirs = [games[film] for film in kept], [marked(truth_beside(film), told) for film, told in kept.items()]
    _print_runs({name: ours, f"against {other}": theirs})
    gains = [before.faults - now.faults for now, before in zip(ours, theirs, strict=True)]
    better, worse = sum(gain > 0 for gain in gains), sum(gain < 0 for gain in gains)
    print(f"Of the {len(kept)} games in both runs, {better} have fewer wrong or lost calls, and {worse} have more.")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", choices=SETS, default="tuning", help="drawn needs nothing but this checkout")
    parser.add_argument("--games", type=int, metavar="N", help="only the first N")
    parser.add_argument("--game", type=int, nargs="+", metavar="N", help="only these, with each difference")
    parser.add_argument("--verbose", action="store_true", help="list each difference")
    parser.add_argument("--stale", action="store_true", help="use stored looks even if vision has changed since")
    parser.add_argument("--ready", action="store_true", help="only the games whose films and looks are stored")
    parser.add_argument("--commit", help="score this commit instead, and keep the run under its name")
    parser.add_argument("--name", default="latest", help="keep the run under this name")
    parser.add_argument("--against", metavar="NAME", help="compare with a kept run, on the games that both have")
    options = parser.parse_args()
    if options.set == "sealed" and (options.verbose or options.game or options.games is not None):
        parser.error(f"The {options.set} set gives only the totals of all its games. Look into the tuning set instead.")
    if not all(0 <= number < SETS[options.set].games for number in options.game or ()):
        parser.error(f"The {options.set} set's games are numbered from 0 to {SETS[options.set].games - 1}.")
    if options.against == (options.commit or options.name):
        parser.error(f"This run would replace {options.against}. Keep it under another --name.")
    return options


def main() -> None:
    options, games = _options(), dict[Path, Marks]()
    cv2.setNumThreads(0)
    for number in options.game or range(SETS[options.set].games)[: options.games]:
        if options.ready and not _is_ready(number, options):
            continue
        film = rendered(options.set, number)
        truth = truth_beside(film)
        games[film] = marks = marked(truth, _told(film, options))
        if (options.verbose and marks.differences) or options.game:
            print(f"game {number}: {truth['about']}", *truth["flags"], f"[{', '.join(truth['traits'])}]")
            print("".join(f"  {t:7.2f} {text}\n" for t, text in marks.differences), end="", flush=True)
    if options.set != "sealed":
        _print_manners(_total([*games.values()]))
    if options.against:
        _print_pairs(games, options.commit or options.name, options.against)
    else:
        _print_runs({options.commit or options.name: [*games.values()]})


if __name__ == "__main__":
    main()
