kind: personas
game: hexwar
about: The features that each persona was expected to find hard, with equal weights.
# `styles` is where a persona sits. `high` and `low` are the features of a seat, with weights, on which
# its habits fail.
# The styles are Table 4.2 of António Miguel Oliveira Ferreira's dissertation (see docs/credits.md).
# His `expansion` is (conquered ÷ possible) × (conquered ÷ units), which is never more than ours.
personas:
  aggressive:
    styles:
      expansion: 0.84
      army_size: 0.63
      army_type: 0.92
      spending: 0.84
      compactness: 0.43
      protection: 0.34
      boldness: 0.78
    high: {centrality: 1, exposure: 1}
    low: {financial_freedom: 1, army_type: 1}
  defensive:
    styles:
      expansion: 0.22
      army_size: 0.32
      army_type: 0.35
      spending: 0.20
      compactness: 0.63
      protection: 0.78
      boldness: 0.18
    high: {region_distance: 1, debt: 1}
    low: {control: 1, territory: 1}
