<?xml version="1.0" encoding="UTF-8"?>
<Level number="18">
  <Name>Mother Lode</Name>
  <Type>PUZZLE</Type>
  <TileFrequency>
    <Tile frequency="0.3" number="1"/>
    <Tile frequency="0.25" number="2"/>
    <Tile frequency="0.18" number="3"/>
    <Tile frequency="0.12" number="4"/>
    <Tile frequency="0.08" number="5"/>
    <Tile frequency="0.07" number="6"/>
    <Multiplier frequency="0.5" times="1"/>
    <Multiplier frequency="0.3" times="2"/>
    <Multiplier frequency="0.2" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>1</ResetBoard>
    <SwapTile>2</SwapTile>
    <RemoveTile>2</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>9000</Point>
    <Point>12000</Point>
    <Point>24000</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>18</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U U N N N N N U U</Row>
    <Row>U N N N N N N N U</Row>
    <Row>N N S N N N S N N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>U N N N N N N N U</Row>
    <Row>U U N N N N N U U</Row>
    <Row>U U U N N N U U U</Row>
    <Row>U U U U N U U U U</Row>
  </Board>
</Level>
