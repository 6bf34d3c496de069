"""The paper's job: data, training, the two figures, and the sweep with a model of one's own."""

import numpy as np
import pytest

import alphapo

# How many of the 2,598,960 hands are of each class, by the usual combinatorics.
CLASS_COUNTS = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4]


def random_rows(count):
    rng = np.random.default_rng(1)
    cards = rng.random((count, 52)).argsort(axis=1)[:, :5].astype(np.uint8)
    return alphapo.UciData(cards, alphapo.classify(cards))


def sees_nothing(cards):
    return np.zeros(len(cards), int)


def test_a_uci_row_is_read_as_its_description_says(tmp_path):
    # Hearts is suit 1, the ace is rank 1, and a royal flush is class 9.
    (tmp_path / "rows.data").write_text("1,10,1,11,1,13,1,12,1,1,9\n")
    data = alphapo.read_uci(tmp_path / "rows.data")
    assert alphapo.format_cards(data.cards[0]) == "ThJhKhQhAh"
    assert data.labels.tolist() == [9]


def test_saved_rows_are_read_back(tmp_path):
    rows = random_rows(200)
    rows.save(tmp_path / "rows.data")
    assert np.array_equal(alphapo.read_uci(tmp_path / "rows.data").cards, rows.cards)


def test_a_model_that_always_says_high_card_fills_one_column():
    scores = alphapo.evaluate_classifier(sees_nothing)
    assert scores.confusion[:, 0].tolist() == CLASS_COUNTS
    assert scores.accuracy == pytest.approx(CLASS_COUNTS[0] / sum(CLASS_COUNTS))
    assert scores.auc[1] == pytest.approx(0.5)
    assert (scores.roc[1].fpr[-1], scores.roc[1].tpr[-1]) == (1, 1)
    assert "<svg" in scores._repr_html_()


def test_the_exact_evaluator_as_a_model_plays_as_the_faultless_network_does():
    def results(**model):
        return [row.chips_per_game for row in alphapo.sweep(risk=[0.5, 1], games=500, **model).rows]

    assert results(model=alphapo.classify) == results()
    assert results(model=sees_nothing) != results()


def test_a_model_with_a_wrong_answer_is_named():
    with pytest.raises(alphapo.Error, match="must give a class from 0 to 9"):
        alphapo.evaluate_classifier(lambda cards: np.full(len(cards), 10), random_rows(5))


def test_training_gives_a_classifier_and_its_figures_as_arrays():
    trained = alphapo.train(random_rows(3000), hidden=20, iterations=3, progress=False)
    assert trained.confusion.shape == (10, 10)
    assert trained.test_accuracy == pytest.approx(np.trace(trained.confusion) / trained.confusion.sum())
    assert trained.classifier.predict(alphapo.cards(["AsKsQsJsTs"])).shape == (1,)


def test_a_training_error_speaks_of_keywords():
    with pytest.raises(alphapo.Error, match="^hidden"):
        alphapo.train(hidden=0)


def test_learning_beats_uniform_play(tmp_path):
    network = tmp_path / "kuhn.safetensors"
    alphapo.learn(network, game="kuhn", hidden=16, iterations=200, progress=False)
    assert alphapo.exploit(f"neural:network={network}", game="kuhn").chips_per_hand < 11 / 24 / 2  # half of uniform's


def test_a_table_becomes_a_frame():
    pytest.importorskip("pandas")
    assert alphapo.sweep(risk=[0.5, 1], games=10).to_frame()["risk"].tolist() == [0.5, 1]


def test_the_notebook_runs(source, tmp_path):
    nbclient = pytest.importorskip("nbclient")
    notebook = pytest.importorskip("nbformat").read(source / "examples" / "paper.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    pages = [output.get("data", {}).get("text/html", "") for output in outputs]
    assert sum("<svg" in page for page in pages) >= 3
