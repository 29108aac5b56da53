"""Fits the solve chance to aired bonus rounds, and measures it on rounds held out."""

import numpy as np
from numpy.typing import NDArray
from real_data import aired, bonus_rounds
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import rankdata

from authoring.rating.chance import Features, chance, features
from authoring.sets.templates.lookup import language_named

Array = NDArray[np.float64]
RUNS, FOLDS = 20, 5


def fit(rows: Array, solved: Array) -> Array:
    """Logistic regression with a light ridge, in which hiding more can never help."""
    scale = np.r_[0, rows[:, 1:].std(axis=0)]

    def loss(weights: Array) -> tuple[float, Array]:
        odds = rows @ weights
        ridge = scale**2 * weights
        value = (np.logaddexp(0, odds) - solved * odds).sum() + ridge @ weights / 2
        return value, rows.T @ (expit(odds) - solved) + ridge

    bounds = [(None, None)] + [(None, 0)] * (rows.shape[1] - 1)
    return minimize(loss, np.zeros(rows.shape[1]), jac=True, bounds=bounds).x


def held_out(rows: Array, solved: Array, seed: int) -> Array:
    folds = np.random.default_rng(seed).permutation(len(solved)) % FOLDS
    predicted = np.zeros(len(solved))
    for fold in range(FOLDS):
        weights = fit(rows[folds != fold], solved[folds != fold])
        predicted[folds == fold] = expit(rows[folds == fold] @ weights)
    return predicted


def auc(predicted: Array, solved: Array) -> float:
    wins = solved.sum()
    return (rankdata(predicted) @ solved - wins * (wins + 1) / 2) / wins / (len(solved) - wins)


def fifths(predicted: Array, solved: Array) -> list[tuple[float, float]]:
    parts = np.array_split(np.argsort(predicted), 5)
    return [(predicted[part].mean(), solved[part].mean()) for part in parts]


def main() -> None:
    english, rounds = language_named("en").lexicon, bonus_rounds()
    rows = np.array([(1, *features(r["text"], set(r["called"]), english)) for r in rounds])
    solved = np.array([float(r["solved"]) for r in rounds])
    intercept, *weights = (round(float(weight), 3) for weight in fit(rows, solved))
    print(f"INTERCEPT = {intercept}\nWEIGHTS = {Features(*weights)}")

    runs = [held_out(rows, solved, seed) for seed in range(RUNS)]
    print(f"AUC on {len(rounds)} rounds: {np.mean([auc(run, solved) for run in runs]):.4f}")
    calibration = np.array([fifths(run, solved) for run in runs])
    for predicted, happened in calibration.mean(axis=0):
        print(f"predicted {predicted:.3f}, solved {happened:.3f}")
    print(f"widest gap in any run: {np.abs(calibration[..., 0] - calibration[..., 1]).max():.3f}")
    closed = max(chance(puzzle.text, set(), english) for puzzle, _ in aired())
    print(f"highest chance for a closed aired puzzle: {closed:.3f}")


if __name__ == "__main__":
    main()
