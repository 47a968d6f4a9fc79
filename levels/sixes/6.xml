<?xml version="1.0" encoding="UTF-8"?>
<Level number="6">
  <Name>Cellar Steps</Name>
  <Type>RELEASE</Type>
  <TileFrequency>
    <Tile frequency="0.48" number="1"/>
    <Tile frequency="0.31" number="2"/>
    <Tile frequency="0.17" number="3"/>
    <Tile frequency="0.04" number="4"/>
    <Tile frequency="0" number="5"/>
    <Tile frequency="0" number="6"/>
    <Multiplier frequency="0.8" times="1"/>
    <Multiplier frequency="0.2" times="2"/>
    <Multiplier frequency="0" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>0</ResetBoard>
    <SwapTile>0</SwapTile>
    <RemoveTile>2</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>150</Point>
    <Point>500</Point>
    <Point>1150</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>32</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U S U S U S U</Row>
    <Row>N N N N N N N</Row>
    <Row>N N N N N N N</Row>
    <Row>N N N N N N N</Row>
    <Row>N T N N N N N</Row>
    <Row>N N N T N N N</Row>
    <Row>U U N N N T N</Row>
    <Row>U U U U N N N</Row>
  </Board>
</Level>
