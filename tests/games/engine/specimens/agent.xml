<Agent>
  <Name>Specimen</Name><Type>MLAgents</Type><Train/>
  <Observations>1</Observations>
  <DiscreteActions>
    <DiscreteAction from="0" to="1"/><DiscreteAction from="0" to="1"/><DiscreteAction from="0" to="1"/>
  </DiscreteActions>
  <Environment>
    <Algorithm>ppo</Algorithm><LearningRate>5e-4</LearningRate><BatchSize>96</BatchSize>
    <Network>
      <HiddenLayers>2</HiddenLayers><NeuronsPerLayer>3</NeuronsPerLayer>
      <Memory><Size>4</Size><SequenceLength>9</SequenceLength></Memory>
    </Network>
    <ExtrinsicRewards><Strength>0.7</Strength><Gamma>0.9</Gamma></ExtrinsicRewards>
  </Environment>
</Agent>
