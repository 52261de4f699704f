<?xml version="1.0" encoding="utf-8" ?>
<FSM_Machine>
  <FSMtype Probabilistic="YES">STACK_BASED</FSMtype>
  <FSMid>Specimen</FSMid>
  <Fsm>
    <States>
      <State Initial="YES"><S_Name>GO</S_Name><S_Action>Move</S_Action><S_Fsm>NULL</S_Fsm></State>
      <State Initial="NO"><S_Name>FLEE</S_Name><S_inAction>MoveBack</S_inAction><S_Priority>5</S_Priority></State>
    </States>
    <Transitions>
      <Transition>
        <T_Origin>GO</T_Origin><T_Destination>FLEE</T_Destination><T_Action>Shoot</T_Action>
        <Events><Event><ID>tooClose</ID><Type>STACKABLE</Type></Event></Events>
        <Probability>25</Probability>
      </Transition>
    </Transitions>
  </Fsm>
</FSM_Machine>
