"""Play games through crashes, partitions and lying peers, on a fake clock, network and disk."""

import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path

import click

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))


def attempt(seed: int) -> Counter[str]:
    try:
        outcome = vars(import_module("tests.simulator.trial").run_trial(seed))
    except Exception:
        click.echo(f"Seed {seed} fails.\n{traceback.format_exc(limit=-3)}", err=True)
        return Counter(failures=1)
    counts = {name: value for name, value in outcome.items() if name != "game"}
    return Counter({outcome["game"]: 1, **counts})


@click.command(help=__doc__)
@click.option("--games", default=2000, show_default=True)
@click.option("--seed", default=0, show_default=True, help="Of the first game.")
@click.option("--jobs", type=int, help="By default, one for each core.")
@click.option("--quick-cards", is_flag=True, help="Do the card proofs in a cheap, insecure group.")
def main(games: int, seed: int, jobs: int | None, quick_cards: bool) -> None:
    prepare = import_module("tests.simulator.quick_cards").install if quick_cards else None
    with ProcessPoolExecutor(jobs, initializer=prepare) as pool:
        results = pool.map(attempt, range(seed, seed + games))
        with click.progressbar(results, games, show_pos=True, file=sys.stderr) as progress:
            totals = sum(progress, Counter[str]())
    click.echo(f"{games - totals['failures']} of {games} games passed: {dict(totals)}")
    sys.exit(1 if totals["failures"] else 0)


if __name__ == "__main__":
    main()
