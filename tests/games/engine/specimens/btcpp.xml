<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Main">
  <BehaviorTree ID="Main">
    <ReactiveFallback name="café">
      <Sequence><ScriptCondition code="distance &lt; 17.5"/><Action ID="aim"/><SubTree ID="Shoot"/></Sequence>
      <Timeout msec="1500"><Repeat num_cycles="3"><chase/></Repeat></Timeout>
      <Parallel success_count="1"><Delay delay_msec="20"><aim/></Delay><Sleep msec="5"/></Parallel>
    </ReactiveFallback>
  </BehaviorTree>
  <BehaviorTree ID="Shoot"><fire/></BehaviorTree>
</root>
