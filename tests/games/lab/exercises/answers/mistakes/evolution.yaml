- title: the least fit wins the tournament
  changes: {"max(drawn": "min(drawn"}
  question: 1
  told: The least fit genome wins
- title: mutation changes the parent
  changes: {"mutant = list(genome)": "mutant = genome"}
  question: 3
  told: It changes a list that it was given
- title: the elites are mutated
  changes: {"[population[place] for": "[mutate(population[place], rate, spread) for"}
  question: 4
  told: must live on unchanged
