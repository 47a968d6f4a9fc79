<?xml version="1.0" encoding="UTF-8"?>
<Level number="14">
  <Name>Night Moth</Name>
  <Type>LIGHTNING</Type>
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
    <SwapTile>1</SwapTile>
    <RemoveTile>2</RemoveTile>
    <XStacy>1</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>1300</Point>
    <Point>4000</Point>
    <Point>19000</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>0</MoveCount>
    <Timer>75</Timer>
  </PlayingConstraints>
  <Board>
    <Row>N N U U U U U N N</Row>
    <Row>N N N U U U N N N</Row>
    <Row>N N N N S N N N N</Row>
    <Row>N N N N S N N N N</Row>
    <Row>U N N N N N N N U</Row>
    <Row>U U N N N N N U U</Row>
    <Row>U N N N S N N N U</Row>
    <Row>U N N N U N N N U</Row>
    <Row>U N N U U U N N U</Row>
  </Board>
</Level>
