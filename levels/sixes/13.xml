<?xml version="1.0" encoding="UTF-8"?>
<Level number="13">
  <Name>Rockfall</Name>
  <Type>ELIMINATION</Type>
  <TileFrequency>
    <Tile frequency="0.42" number="1"/>
    <Tile frequency="0.28" number="2"/>
    <Tile frequency="0.18" number="3"/>
    <Tile frequency="0.08" number="4"/>
    <Tile frequency="0.04" number="5"/>
    <Tile frequency="0" number="6"/>
    <Multiplier frequency="0.7" times="1"/>
    <Multiplier frequency="0.22" times="2"/>
    <Multiplier frequency="0.08" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>1</ResetBoard>
    <SwapTile>2</SwapTile>
    <RemoveTile>2</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>900</Point>
    <Point>2500</Point>
    <Point>6000</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>15</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U U U S S U U U</Row>
    <Row>U U N S S N U U</Row>
    <Row>U S N N N N S U</Row>
    <Row>N N N N N N N N</Row>
    <Row>N N N N N N N N</Row>
    <Row>N N N N N N N N</Row>
    <Row>U N N N N N N U</Row>
  </Board>
</Level>
