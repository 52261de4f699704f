<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Main">
  <BehaviorTree ID="Main">
    <ReactiveSequence>
      <lead />
      <ForceSuccess>
        <Sequence>
          <ScriptCondition code="lead_clear &amp;&amp; lead_error &lt; 8 &amp;&amp; (3 &lt; lead_distance &amp;&amp; lead_distance &lt; 32)" />
          <fire />
        </Sequence>
      </ForceSuccess>
      <ReactiveFallback>
        <Sequence>
          <ScriptCondition code="incoming_damage &gt; 1" />
          <dodge />
        </Sequence>
        <Sequence>
          <ScriptCondition code="health &lt; 90 &amp;&amp; kit_distance &lt; 40 &amp;&amp; kit_distance &lt; enemy_kit_distance + 5" />
          <fetch_kit />
        </Sequence>
        <Sequence>
          <ScriptCondition code="reload_left &gt; 0.5 &amp;&amp; cover_distance &lt; 4 &amp;&amp; visible" />
          <take_cover />
        </Sequence>
        <Sequence>
          <ScriptCondition code="time_left &lt; 25 &amp;&amp; health &gt;= enemy_health &amp;&amp; distance &gt; 8" />
          <chase />
        </Sequence>
        <Sequence>
          <ScriptCondition code="visible &amp;&amp; distance &lt; 14" />
          <retreat />
        </Sequence>
        <Sequence>
          <ScriptCondition code="visible &amp;&amp; distance &lt; 22" />
          <circle />
        </Sequence>
        <chase />
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>
  <TreeNodesModel>
    <Action ID="chase">
      <description>Drive at the enemy, by a path round obstacles.</description>
    </Action>
    <Action ID="retreat">
      <description>Drive away from the enemy, in reverse if that is quicker.</description>
    </Action>
    <Action ID="circle">
      <description>Drive round the enemy at the present distance.</description>
    </Action>
    <Action ID="dodge">
      <description>Swerve from the shells in flight. With none, stand still.</description>
    </Action>
    <Action ID="take_cover">
      <description>Drive to where the enemy cannot see. With no such place, retreat.</description>
    </Action>
    <Action ID="fetch_kit">
      <description>Drive to the nearest repair kit. With none, stand still.</description>
    </Action>
    <Action ID="wander">
      <description>Drive from one random place to another.</description>
    </Action>
    <Action ID="spin">
      <description>Turn on the spot.</description>
    </Action>
    <Action ID="stop">
      <description>Brake.</description>
    </Action>
    <Action ID="forward">
      <description>Full throttle, straight ahead.</description>
    </Action>
    <Action ID="reverse">
      <description>Full throttle, straight back.</description>
    </Action>
    <Action ID="turn_left">
      <description>Full throttle, hard left.</description>
    </Action>
    <Action ID="turn_right">
      <description>Full throttle, hard right.</description>
    </Action>
    <Action ID="aim">
      <description>Point the turret at the enemy.</description>
    </Action>
    <Action ID="lead">
      <description>Point the turret at where the enemy will be when a shell gets there.</description>
    </Action>
    <Action ID="fire">
      <description>Fire. It does nothing while the gun reloads.</description>
    </Action>
  </TreeNodesModel>
</root>
