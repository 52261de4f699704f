from ai.schema import unknown


def test_a_list_of_choices_says_when_it_is_cut():
    names = [f"n{number}" for number in range(30)]
    assert unknown("sense", "qqq", names[:24]).endswith("n22, n23")
    assert unknown("sense", "qqq", names).endswith("n22, n23 and 6 more")
