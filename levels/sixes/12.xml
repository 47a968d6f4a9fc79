<?xml version="1.0" encoding="UTF-8"?>
<Level number="12">
  <Name>Four Windows</Name>
  <Type>LIGHTNING</Type>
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
    <ResetBoard>2</ResetBoard>
    <SwapTile>1</SwapTile>
    <RemoveTile>0</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>1100</Point>
    <Point>3500</Point>
    <Point>17000</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>0</MoveCount>
    <Timer>75</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U N N N U N N N U</Row>
    <Row>N N N N U N N N N</Row>
    <Row>N N N N U N N N N</Row>
    <Row>N N N N U N N N N</Row>
    <Row>U U U U U U U U U</Row>
    <Row>N N N N U N N N N</Row>
    <Row>N N N N U N N N N</Row>
    <Row>N N N N U N N N N</Row>
    <Row>N N N N U N N N N</Row>
  </Board>
</Level>
