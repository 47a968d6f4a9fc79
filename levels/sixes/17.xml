<?xml version="1.0" encoding="UTF-8"?>
<Level number="17">
  <Name>Four-Leaf</Name>
  <Type>ELIMINATION</Type>
  <TileFrequency>
    <Tile frequency="0.35" number="1"/>
    <Tile frequency="0.3" number="2"/>
    <Tile frequency="0.2" number="3"/>
    <Tile frequency="0.09" number="4"/>
    <Tile frequency="0.04" number="5"/>
    <Tile frequency="0.02" number="6"/>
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
    <Point>2100</Point>
    <Point>3700</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>14</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U N N U N N U</Row>
    <Row>N N N U N N N</Row>
    <Row>N N N N N N N</Row>
    <Row>U U N S N U U</Row>
    <Row>N N N N N N N</Row>
    <Row>N N N U N N N</Row>
    <Row>U N N U N N U</Row>
  </Board>
</Level>
