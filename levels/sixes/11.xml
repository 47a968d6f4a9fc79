<?xml version="1.0" encoding="UTF-8"?>
<Level number="11">
  <Name>Lanterns</Name>
  <Type>RELEASE</Type>
  <TileFrequency>
    <Tile frequency="0.4" number="1"/>
    <Tile frequency="0.28" number="2"/>
    <Tile frequency="0.18" number="3"/>
    <Tile frequency="0.09" number="4"/>
    <Tile frequency="0.05" number="5"/>
    <Tile frequency="0" number="6"/>
    <Multiplier frequency="0.7" times="1"/>
    <Multiplier frequency="0.22" times="2"/>
    <Multiplier frequency="0.08" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>0</ResetBoard>
    <SwapTile>1</SwapTile>
    <RemoveTile>2</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>600</Point>
    <Point>2500</Point>
    <Point>7000</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>11</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U S U S U S U S U</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N T N N N N N T N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N N N T N T N N N</Row>
    <Row>U N N N N N N N U</Row>
  </Board>
</Level>
