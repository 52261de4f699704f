<BT><BTid>Specimen</BTid><Bt><Trees>
  <Tree Root="YES"><Name>Root</Name><Child_Nodes>
    <CN><CN_Type>node</CN_Type><CN_Name>random(1, 2)</CN_Name><Child_Nodes>
      <CN><CN_Type>tree</CN_Type><CN_Name>Close</CN_Name></CN>
      <CN><CN_Type>node</CN_Type><CN_Name>wait(0.5)</CN_Name></CN>
    </Child_Nodes></CN>
  </Child_Nodes></Tree>
  <Tree Root="NO"><Name>Close</Name><Child_Nodes>
    <CN><CN_Type>node</CN_Type><CN_Name>repeat(3)</CN_Name><Child_Nodes>
      <CN><CN_Type>node</CN_Type><CN_Name>Move</CN_Name></CN>
    </Child_Nodes></CN>
  </Child_Nodes></Tree>
</Trees></Bt></BT>
