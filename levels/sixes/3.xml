<?xml version="1.0" encoding="UTF-8"?>
<Level number="3">
  <Name>Touchdown</Name>
  <Type>RELEASE</Type>
  <TileFrequency>
    <Tile frequency="0.48" number="1"/>
    <Tile frequency="0.35" number="2"/>
    <Tile frequency="0.17" number="3"/>
    <Tile frequency="0" number="4"/>
    <Tile frequency="0" number="5"/>
    <Tile frequency="0" number="6"/>
    <Multiplier frequency="1" times="1"/>
    <Multiplier frequency="0" times="2"/>
    <Multiplier frequency="0" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>0</ResetBoard>
    <SwapTile>0</SwapTile>
    <RemoveTile>0</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>80</Point>
    <Point>130</Point>
    <Point>190</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>35</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U S U S U</Row>
    <Row>N N N N N</Row>
    <Row>N N N N N</Row>
    <Row>N N N N N</Row>
    <Row>N N N N N</Row>
    <Row>N T N T N</Row>
    <Row>N N N N N</Row>
  </Board>
</Level>
