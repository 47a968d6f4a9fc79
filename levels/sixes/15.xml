<?xml version="1.0" encoding="UTF-8"?>
<Level number="15">
  <Name>Crown Jewels</Name>
  <Type>PUZZLE</Type>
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
    <ResetBoard>0</ResetBoard>
    <SwapTile>3</SwapTile>
    <RemoveTile>0</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>4700</Point>
    <Point>7000</Point>
    <Point>13500</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>18</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>S U U U S U U U S</Row>
    <Row>N N U N N N U N N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>U N N N N N N N U</Row>
    <Row>U N S N S N S N U</Row>
  </Board>
</Level>
