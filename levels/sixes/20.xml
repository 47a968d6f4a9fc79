<?xml version="1.0" encoding="UTF-8"?>
<Level number="20">
  <Name>The Wild Six</Name>
  <Type>ELIMINATION</Type>
  <TileFrequency>
    <Tile frequency="0.32" number="1"/>
    <Tile frequency="0.26" number="2"/>
    <Tile frequency="0.18" number="3"/>
    <Tile frequency="0.12" number="4"/>
    <Tile frequency="0.08" number="5"/>
    <Tile frequency="0.04" number="6"/>
    <Multiplier frequency="0.6" times="1"/>
    <Multiplier frequency="0.28" times="2"/>
    <Multiplier frequency="0.12" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>1</ResetBoard>
    <SwapTile>3</SwapTile>
    <RemoveTile>3</RemoveTile>
    <XStacy>1</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>4500</Point>
    <Point>7000</Point>
    <Point>10500</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>15</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U U N N N N N U</Row>
    <Row>U N N N N N N N</Row>
    <Row>N N N U U U U U</Row>
    <Row>N N N N N N N U</Row>
    <Row>N N N N N N N N</Row>
    <Row>N N N U U N N N</Row>
    <Row>N N N U U N N N</Row>
    <Row>N N N N N N N N</Row>
    <Row>U N N N N N N U</Row>
  </Board>
</Level>
