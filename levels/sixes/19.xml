<?xml version="1.0" encoding="UTF-8"?>
<Level number="19">
  <Name>Chandelier</Name>
  <Type>RELEASE</Type>
  <TileFrequency>
    <Tile frequency="0.3" number="1"/>
    <Tile frequency="0.25" number="2"/>
    <Tile frequency="0.18" number="3"/>
    <Tile frequency="0.12" number="4"/>
    <Tile frequency="0.08" number="5"/>
    <Tile frequency="0.07" number="6"/>
    <Multiplier frequency="0.6" times="1"/>
    <Multiplier frequency="0.28" times="2"/>
    <Multiplier frequency="0.12" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>1</ResetBoard>
    <SwapTile>2</SwapTile>
    <RemoveTile>2</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>1000</Point>
    <Point>2700</Point>
    <Point>6500</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>10</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U U U U S U U U U</Row>
    <Row>U U S N N N S U U</Row>
    <Row>S N N N N N N N S</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>T U N N N N N U T</Row>
    <Row>U U T N N N T U U</Row>
    <Row>U U U U T U U U U</Row>
  </Board>
</Level>
