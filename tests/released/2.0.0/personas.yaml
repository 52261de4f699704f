kind: personas
game: hexwar
# `styles` is where a persona sits. `high` and `low` are the features of a seat, with weights, on which
# its habits fail. `study persona` fitted them against the first two rows of rivals, on maps of each size.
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
    high: {mean_width: 0.7, size: 0.4, centrality: 0.3, connectivity: 0.3, lone_hexes: 0.2, debt: 0.2,
      financial_freedom: 0.1, army_size: 0.1}
    low: {diameter: 1, regions: 0.7, region_distance: 0.3, territory: 0.2}
  defensive:
    styles:
      expansion: 0.22
      army_size: 0.32
      army_type: 0.35
      spending: 0.20
      compactness: 0.63
      protection: 0.78
      boldness: 0.18
    high: {diameter: 1, regions: 0.7, region_distance: 0.3, territory: 0.2}
    low: {mean_width: 0.7, size: 0.4, centrality: 0.3, connectivity: 0.3, lone_hexes: 0.2, debt: 0.2,
      financial_freedom: 0.1, army_size: 0.1}
