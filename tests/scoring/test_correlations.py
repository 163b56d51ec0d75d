import pytest

# Brkić, Seljan and Matetić (2011), Tables 1, 3 and 4: the domains city, law, football and monitors of each system.
INTO_ENGLISH = {
    "Google Translate": (
        [0.6945, 0.6301, 0.7999, 0.8873],
        [0.5050, 0.3719, 0.5941, 0.7796],
        [5.5714, 4.8921, 6.0526, 6.7125],
    ),
    "TranStar": ([0.6945, 0.6475, 0.7857, 0.8873], [0.5050, 0.3957, 0.5402, 0.7796], [5.5714, 5.0639, 5.9828, 6.7125]),
    "Translation Guide": (
        [0.1957, 0.1458, 0.2281, 0.2166],
        [0.0576, 0.0405, 0.0708, 0.0530],
        [2.0486, 1.7176, 2.0723, 2.3891],
    ),
    "InterTran": ([0.3754, 0.4082, 0.4109, 0.3343], [0.1144, 0.0814, 0.1003, 0.0545], [3.1390, 2.8658, 3.1540, 2.6141]),
}
INTO_CROATIAN = {
    "Google Translate": (
        [0.8030, 0.7599, 0.6373, 0.6781],
        [0.7102, 0.5577, 0.5290, 0.5311],
        [6.2356, 6.0487, 5.0035, 5.2658],
    )
}


def table_of(figures):
    columns = {
        metric: [value for system in figures.values() for value in system[position]]
        for position, metric in enumerate(["f_measure", "bleu", "nist"])
    }
    return {"columns": columns, "systems": [system for system in figures for _ in range(4)]}


@pytest.mark.parametrize(
    ("figures", "expected"),
    [(INTO_ENGLISH, [0.8490, 0.8665, 0.8441]), (INTO_CROATIAN, [0.8272, 0.9932, 0.7707])],
    ids=["Table 5", "Table 6"],
)
def test_the_papers_correlations(api, figures, expected):
    means = api.post("/correlations", table_of(figures))["mean_within_systems"]
    assert [(mean["x"], mean["y"]) for mean in means] == [
        ("f_measure", "bleu"),
        ("f_measure", "nist"),
        ("bleu", "nist"),
    ]
    assert [mean["pearson"]["value"] for mean in means] == pytest.approx(expected, abs=5e-5)
    assert {(mean["n"], mean["systems"]) for mean in means} == {(4, len(figures))}
    # The paper finds one of the six significant: F-measure with NIST, into Croatian.
    assert [mean["pearson"]["p_value"] < 0.05 for mean in means] == [value > 0.99 for value in expected]


def test_two_directions_correlate_negatively_but_not_significantly(api):
    columns = {"hr-en": INTO_ENGLISH["Google Translate"][1], "en-hr": INTO_CROATIAN["Google Translate"][1]}
    reply = api.post("/correlations", {"columns": columns})
    [correlation] = reply.pop("across_rows")
    assert correlation["pearson"]["value"] < 0
    assert correlation["pearson"]["p_value"] > 0.05
    assert not any(reply.values())


def test_systems_are_correlated_by_the_means_of_their_known_values(api):
    columns = {"x": [1, 3, 4, None, 6, None], "y": [1.7e308, 1.7e308, 0, 0, -1.7e308, 5]}
    reply = api.post("/correlations", {"columns": columns, "systems": list("aabbcd")})
    [across] = reply["across_systems"]
    assert (across["n"], across["pearson"]["value"]) == (3, pytest.approx(-1))
    [own] = reply["by_system"]["a"]
    assert (own["pearson"], own["n"]) == (None, 2)
    assert "needs 3 points" in own["reason"]


@pytest.mark.parametrize("tied", [[[4] * 3, [3, 4, 5, 4, 4, 4], [4] * 7], [[3.3], [1.1, 5.5], [2.2, 3.3, 4.4]]])
def test_systems_whose_means_are_equal_tie(api, tied):
    rows = [(system, value) for system, values in enumerate([[2], *tied]) for value in values]
    columns = {"x": [system for system, _ in rows], "y": [value for _, value in rows]}
    [across] = api.post("/correlations", {"columns": columns, "systems": list(map(str, columns["x"]))})[
        "across_systems"
    ]
    assert (across["spearman"]["value"], across["kendall"]["value"]) == pytest.approx((0.6**0.5, 0.5**0.5))


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"columns": {"x": [1, 2], "y": [1]}}, "column 'y' has 1 rows, but 'x' has 2"),
        ({"columns": {"x": [1], "y": [1]}, "systems": []}, "`systems` has 0 rows, but the columns have 1"),
        ({"columns": {"x": [1]}}, "at least 2"),
        ({"columns": {"x": [1], "y": ["1"]}}, "columns.y[0]"),
        (
            {"columns": {str(n): [1] * 50 for n in range(30)}, "systems": list(map(str, range(50)))},
            "21,750 correlations",
        ),
    ],
)
def test_a_bad_table_is_refused(api, table, cause):
    assert cause in api.refused(422, "POST", "/correlations", table)["detail"]
